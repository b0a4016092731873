import { difference } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { plainText } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { inPlay } from '@shared/table/base/characters/party'
import type { Action, PendingItem } from '@shared/table/base/declaring/pending'
import type { Game } from '@shared/table/base/game'
import type { RawCall } from '@shared/ledger/input/validation'
import { nameCause } from '../health-lines'
import { owedDamage } from '../blows/owed-damage'
import { remedyOf, treatedBy, type Remedy } from './remedies'
import { filled, unhurt } from '../track'
import { healthIn } from '../wounds'

export type OwedRemedy = Remedy & { from: string; left: number }

/** Healing waits on the same list as damage, and for as long. */
export function owedRemedies(games: readonly Game[], world: World): OwedRemedy[] {
  return owedDamage.get(world).blows.flatMap(({ from, targets: left }) => {
    const remedy = remedyOf(games, world, from)
    return remedy && total(remedy.levels) > 0 ? { ...remedy, from, left } : []
  })
}

/** The call that heals her. Aggravated damage is named only where she has nothing else. */
export function healingCall(world: World, from: string, character: string): RawCall {
  const wounds = healthIn(world, character) ?? unhurt
  const isAllAggravated = wounds.aggravated > 0 && wounds.aggravated === filled(wounds)
  return { type: 'health.heal', character, from, ...(isAllAggravated && { kind: 'aggravated' }) }
}

/** A button for each who is hurt, among those it was meant for or else on the healer's side. */
function patientActions(world: World, { from, character, patients }: OwedRemedy): Action[] {
  const side = world.find(characters, character)?.npc
  const allies = inPlay(world).flatMap(({ id, npc, offStage }) => (npc === side && !offStage ? id : []))
  return difference(patients.length > 0 ? patients : allies, treatedBy(world, from))
    .filter((id) => filled(healthIn(world, id) ?? unhurt) > 0)
    .map((id) => ({
      label: `Heal ${world.need(characters, id).name}`,
      call: healingCall(world, from, id),
      staysOpen: true,
    }))
}

export function healingItems(games: readonly Game[], world: World): PendingItem[] {
  return owedRemedies(games, world).map((remedy) => {
    const { from, character, left } = remedy
    const more = treatedBy(world, from).length > 0 ? 'more ' : ''
    const whom = left > 1 || more ? `, for ${counted(left, `${more}target`)}` : ''
    return {
      key: `healing:${from}`,
      list: 'owed',
      game: world.find(characters, character)?.game,
      character,
      title: `${counted(total(remedy.levels), 'level')} to heal`,
      detail: `From ${plainText(nameCause(remedy, { after: world }))}${whom}.`,
      actions: [
        ...patientActions(world, remedy),
        { label: 'Apply to…', call: { type: 'health.heal', from }, form: true, staysOpen: true },
        { label: more ? 'No one else' : 'No one', call: { type: 'health.dismiss', from } },
      ],
    }
  })
}
