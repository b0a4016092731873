import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { count, id, list, whole } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term } from '@shared/ledger/model/sum'
import { say } from '@shared/ledger/wording/telling'
import { characters } from '../characters/characters'
import type { Game } from '../game'
import { checkRoll } from '../rolls/plain/make-roll'
import { rollRulesOf } from '../rolls/plain/rolling-games'
import { isSoakable } from './cause'
import { causeOf, needCause } from './find-cause'
import { nameCause, tellHarm, tellHealing } from './health-lines'
import { owedDamage, settleDamage } from './owed-damage'
import { rollSoak, soakField, type Soak } from './soak'
import { damageKinds } from './track'
import { healed, inflict, needHealth } from './wounds'

const kind = z.enum(damageKinds)

const targetFields = { character: id, soak: soakField }

interface Target {
  character: string
  soak?: Soak
}

/** Each target, with the path to its fields. */
function targetsOf(harm: Target & { others?: Target[] }): [Target, within: string][] {
  return [harm, ...(harm.others ?? [])].map((target, index) => [target, index ? `others.${index - 1}.` : ''])
}

export function harm(games: readonly Game[]) {
  return defineCommand({
    type: 'health.harm',
    summary: 'Marks damage on a health track: so many levels, or whatever a cast or a damage roll deals.',
    fields: {
      ...targetFields,
      levels: whole(0).optional().describe('In place of `from`.'),
      from: id.optional().describe('A cast or a damage roll. Correcting it changes the wound.'),
      kind: kind.optional().describe('Unless given, its cause’s.'),
      others: list(z.strictObject(targetFields)).optional().describe('More targets of the same blow.'),
    },
    check(command) {
      const { levels, from } = command
      if ((levels === undefined) === (from === undefined))
        throw new Refusal('input', 'Give either the “levels” of damage, or what it comes “from”.', 'levels')
      if (from === undefined && !command.kind)
        throw new Refusal('input', '“kind” is missing: bashing, lethal or aggravated.', 'kind')
      const targets = targetsOf(command)
      if (new Set(targets.map(([{ character }]) => character)).size < targets.length)
        throw new Refusal('input', 'One blow cannot hit the same target twice.', 'others')
      for (const [{ soak = {} }, within] of targets) checkRoll(undefined, soak, `${within}soak.`)
    },
    subject: (command) => command.character,
    involves: ({ from, others = [] }) => [from, ...others.map(({ character }) => character)],
    // A secret blow on an open character is still a wound that she can see.
    asSeen({ character, soak, others, from, ...blow }, { storyteller }) {
      const [first, ...rest] = [{ character, ...(soak && { soak }) }, ...(others ?? [])].filter(
        (target) => !storyteller.isSecret(target.character),
      )
      const isKnown = from !== undefined && !storyteller.isSecret(from)
      return first && { ...blow, ...first, ...(others && { others: rest }), ...(isKnown && { from }) }
    },
    decide(decision, command) {
      const { world } = decision
      const { from, levels = 0 } = command
      const blows = targetsOf(command).map(([target, within]) => {
        needHealth(world, target.character)
        const cause = from === undefined ? undefined : needCause(games, world, from, target.character)
        const kind = command.kind ?? cause?.kind ?? 'lethal'
        if (target.soak && cause && !isSoakable(cause, kind))
          decision.breach('unsoakable', `A cast’s ${kind} damage cannot be soaked.`, `${within}soak`)
        return { target, within, kind, damage: cause?.damage ?? sum(term('Damage', levels)) }
      })
      for (const { target, within, ...blow } of blows) {
        const { id, game } = world.need(characters, target.character)
        const soaked =
          target.soak && rollSoak(decision, rollRulesOf(games, game), id, target.soak, `${within}soak.`)
        inflict(decision, id, { ...blow, soaked, from })
      }
    },
    tell: (command, telling) => tellHarm(games, command, telling),
  })
}

export const heal = defineCommand({
  type: 'health.heal',
  summary: 'Takes damage of one kind off a health track, as far as there is any.',
  fields: { character: id, kind, levels: count },
  subject: (command) => command.character,
  decide(decision, { character, kind, levels }) {
    const health = needHealth(decision.world, character)
    decision.emit(healed.of(character, { kind, levels: Math.min(levels, health[kind]) }))
  },
  tell: tellHealing,
})

export const damageDismissed = defineEvent<{ from: string }>('damage.dismissed', (world, { from }) =>
  settleDamage(world, (blow) => blow.from === from),
)

export function dismissDamage(games: readonly Game[]) {
  return defineCommand({
    type: 'health.dismiss',
    summary: 'Takes a cast’s or a roll’s damage off the Owed list, without applying it.',
    fields: { from: id },
    subject: (command) => command.from,
    decide(decision, { from }) {
      const { character = nobody } = needCause(games, decision.world, from)
      if (!owedDamage.get(decision.world).blows.some((blow) => blow.from === from))
        throw new Refusal('state', 'That damage is not owed.', 'from')
      decision.emit(damageDismissed.of(character, { from }))
    },
    tell({ from }, telling) {
      const cause = causeOf(games, telling.after, from)
      return { sentence: say`No one is hurt by ${cause ? nameCause(cause, telling) : 'the damage'}.` }
    },
  })
}
