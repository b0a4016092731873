import type { World } from '@shared/ledger/model/world'
import { campaignState } from '../campaign/campaign-state'
import { choice, rulesReader, toggle, type RulesOf } from '../campaign/switches'

export const seatSwitches = {
  seatDice: choice({
    label: 'Players’ dice',
    says: 'Whether a player at her own seat may type what she rolled, or must let the app roll.',
    options: { any: 'Typed or the app’s', app: 'The app’s alone' },
    initial: 'any',
  }),
  seatEdits: toggle({
    label: 'Players edit their sheets',
    says: 'A player may change her own traits, specialties, saved rolls, rotes and description.',
    initial: true,
  }),
}

const readRules = rulesReader(seatSwitches, {})

export function seatRules(world: World): RulesOf<typeof seatSwitches> {
  return readRules(campaignState.get(world).rules)
}
