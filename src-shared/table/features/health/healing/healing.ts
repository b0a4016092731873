import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { aidId, count, id } from '@shared/ledger/input/fields'
import { defineEvent } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import { say } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { tellHealing } from '../health-lines'
import { settleTarget } from '../blows/owed-damage'
import { needRemedy, noteTreated, remedyOf, treatedBy } from './remedies'
import { healed, healthIn, needHealth } from '../wounds'

export const remedyApplied = defineEvent<{ from: string }>(
  'remedy.applied',
  (data, _, { players }) => (players.any(data.from) ? data : undefined),
  (world, { from }, character) => {
    noteTreated(world, from, character)
    settleTarget(world, from, character)
  },
)

/** Gives the levels that it heals. A remedy heals each target once, and no more of them than it was paid for. */
function applyRemedy(games: readonly Game[], decision: Decision, from: string, character: string): number {
  const { world } = decision
  const { title, levels, targets } = needRemedy(games, world, from, character)
  // A cast that has not succeeded heals nobody, so it uses up no target.
  if (total(levels) === 0) return 0
  const treated = treatedBy(world, from)
  if (treated.includes(character))
    decision.breach(
      `treated:${character}`,
      `“${title}” has already healed ${world.need(characters, character).name}.`,
      'character',
    )
  else if (treated.length >= targets)
    decision.breach(
      'targets',
      `“${title}” has ${counted(targets, 'target')}, and this would make ${treated.length + 1}.`,
      'character',
    )
  decision.emit(remedyApplied.of(character, { from }))
  return total(levels)
}

/** Aggravated damage takes more than most healing, so it is healed only when it is named. */
const usualKinds: DamageKind[] = ['lethal', 'bashing']

export function heal(games: readonly Game[]) {
  return defineCommand({
    type: 'health.heal',
    summary:
      'Takes damage off a health track, as far as there is any: so many levels, or whatever a cast heals.',
    fields: {
      character: id,
      kind: z
        .enum(damageKinds)
        .optional()
        .describe('With `from` it can be left out: lethal, and then bashing.'),
      levels: count,
      from: aidId
        .optional()
        .describe('A cast that heals, in place of `levels`. Correcting it changes the healing.'),
    },
    check({ kind, levels, from }) {
      if (from !== undefined && levels > 0)
        throw new Refusal(
          'input',
          'Give either the “levels” to heal, or the cast that they come “from”.',
          'levels',
        )
      if (from === undefined && !kind)
        throw new Refusal('input', '“kind” is missing: bashing, lethal or aggravated.', 'kind')
    },
    subject: (command) => command.character,
    involves: ({ from }) => [from],
    players: {
      hear: 'whole',
      outline: ({ character }, { whole }) => ({ sentence: say`${whole.name(character)} heals.` }),
      maySend(seat, { character, kind, levels, from }) {
        seat.own(character)
        const health = healthIn(seat.world, character)
        const seen = Math.max(...(kind ? [kind] : usualKinds).map((one) => health?.[one] ?? 0))
        seat.only(
          from === undefined ? levels <= seen : seen > 0,
          `There is ${seen ? `only ${seen}` : 'no'} ${kind ?? 'lethal or bashing'} damage to heal.`,
          'levels',
        )
        const { patients = [] } = (from !== undefined && remedyOf(games, seat.world, from)) || {}
        seat.only(
          patients.length === 0 || patients.includes(character),
          'That healing is meant for someone else.',
          'from',
        )
      },
    },
    decide(decision, { character, kind, levels, from }) {
      const health = needHealth(decision.world, character)
      let left = from === undefined ? levels : applyRemedy(games, decision, from, character)
      const hurt = usualKinds.filter((one) => health[one] > 0)
      // With nothing to heal, one event still records that nothing was.
      for (const one of kind ? [kind] : hurt.length > 0 ? hurt : usualKinds.slice(0, 1)) {
        const mended = Math.min(left, health[one])
        left -= mended
        decision.emit(
          healed.of(character, { kind: one, levels: mended, ...(from !== undefined && { from }) }),
        )
      }
    },
    tell: (command, telling) => tellHealing(games, command, telling),
  })
}
