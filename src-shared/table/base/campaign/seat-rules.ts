import type { World } from '@shared/ledger/model/world'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import { campaignState } from './campaign-state'
import { choice, rulesReader, toggle, type RulesOf } from './switches'

export const seatSwitches = {
  seatDice: choice({
    label: 'Players’ dice',
    says: 'Whether a player on her phone or in Discord may type what she rolled, or must let the app roll.',
    options: { any: 'Typed or the app’s', app: 'The app’s alone' },
    initial: 'any',
  }),
  seatEdits: toggle({
    label: 'Players edit their sheets',
    says: 'On, a player may use her phone to change her own traits, specialties, saved rolls, rotes and description.',
    initial: true,
  }),
}

const readRules = rulesReader(seatSwitches, {})

export function seatRules(world: World): RulesOf<typeof seatSwitches> {
  return readRules(campaignState.get(world).rules)
}

export function checkSeatMayEdit(seat: Sender): void {
  seat.only(seatRules(seat.world).seatEdits, 'At this table only the Storyteller edits the sheets.')
}
