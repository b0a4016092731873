import { omit } from 'es-toolkit'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Tables, World } from '@shared/ledger/model/world'
import { say, type Phrase, type Telling, type Told } from '@shared/ledger/wording/telling'
import { joined, signed } from '@shared/ledger/wording/words'
import type { DiceRollRule } from '@shared/table/base/rolls/plain/dice-roll-rule'
import { plainRolls, type MadeRoll } from '@shared/table/base/rolls/plain/plain-roll'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'

export const against = id.optional().describe('An earlier plain action of the same game, which it opposes.')

declare module '@shared/table/base/rolls/plain/dice-roll-rule' {
  interface DiceRollFields {
    against: typeof against
  }
}

interface Opposed {
  roll: string
  against: string
  /** Whoever made the earlier roll, or `nobody`. */
  opponent: string
  net: number
}

/** Against a secret roll, the players see only a plain one. */
export const rollOpposed = defineEvent<Opposed>(
  'roll.opposed',
  (data, _, { players }) => (players.find(plainRolls, data.against) ? data : undefined),
  (world, { roll, against, net }) =>
    world.update(plainRolls, roll, () => ({ against, ...(net !== 0 && { won: net > 0 }) })),
)

/** A plain action of this game, whose successes a later entry uses. `field` is where that entry names it. */
export function needAction(world: World, id: string, game: string, field: string): MadeRoll {
  const roll = world.need(plainRolls, id)
  if (roll.rollKind) throw new Refusal('state', `That is a ${roll.rollKind} roll, and not an action.`, field)
  if ((roll.game ?? game) !== game) throw new Refusal('state', 'That roll is of another game.', field)
  return roll
}

/** Whether a roll is kept off this table because its numbers are hidden. */
export function isHiddenRoll(seen: World, id?: string): boolean {
  return id !== undefined && seen.isOutlined(plainRolls, id)
}

export function checkIsAction({ against, kind = 'action' }: RollTerms & { against?: string }): void {
  if (against !== undefined && kind !== 'action')
    throw new Refusal('input', `Only an action can oppose a roll, and this is for ${kind}.`, 'against')
}

/** For a call that may name `against`. */
export function withoutSecretOpponent<Call extends { against?: string }>(call: Call, tables: Tables): Call {
  const isSeen = call.against === undefined || tables.players.find(plainRolls, call.against)
  return isSeen ? call : (omit(call, ['against']) as Call)
}

/** Records how a roll that has just been made did against an earlier one. */
export function oppose(decision: Decision, roll: string, against: string): void {
  const [later, earlier] = [decision.world.need(plainRolls, roll), decision.world.need(plainRolls, against)]
  decision.emit(
    rollOpposed.of(later.character ?? nobody, {
      roll,
      against,
      opponent: earlier.character ?? nobody,
      net: later.successes - earlier.successes,
    }),
  )
}

export function withoutFullStop(sentence: Phrase[]): Phrase[] {
  const last = sentence.at(-1)
  return typeof last === 'string' ? sentence.with(-1, last.replace(/\.$/, '')) : sentence
}

function tellOpposed(told: Told, telling: Telling, hidesNumbers: boolean): Told {
  const event = telling.first(rollOpposed)
  if (!event) return told
  const { against, opponent, net } = event.data
  const showsMargin = !hidesNumbers && telling.before.find(plainRolls, against) !== undefined
  const winner = net > 0 ? event.character : opponent
  const wins = `${winner === nobody ? 'The Storyteller' : telling.label(winner)} wins`
  const verdict = net === 0 ? 'They tie' : showsMargin ? `${wins} by ${Math.abs(net)}` : wins
  const other = opponent === nobody ? 'the Storyteller' : telling.name(opponent)
  return {
    ...told,
    sentence: say`${withoutFullStop(told.sentence)} against ${other}.`,
    detail: joined(verdict, told.detail),
    outcome:
      net === 0
        ? { text: 'Tied' }
        : {
            text: showsMargin ? `Net ${signed(net)}` : net > 0 ? 'Won' : 'Lost',
            result: net > 0 ? 'succeeded' : 'failed',
          },
  }
}

export const opposing: DiceRollRule = {
  fields: { against },
  check: checkIsAction,
  allow(world, roll, game) {
    checkIsAction(roll)
    // A player's forecast is made on a table that lacks a roll whose numbers are hidden.
    if (roll.against !== undefined && !isHiddenRoll(world, roll.against))
      needAction(world, roll.against, game, 'against')
  },
  isBlind: ({ against }, seen) => isHiddenRoll(seen, against),
  // A roll with no roller keeps its `against`, so that opposing a secret roll makes the whole entry secret.
  hear: (roll, tables) => (roll.character === undefined ? roll : withoutSecretOpponent(roll, tables)),
  retell: tellOpposed,
  // A seat may oppose any roll that the players have seen, and every call of a seat's is checked for that.
  maySend: () => undefined,
  made(decision, { id, against }) {
    if (against !== undefined) oppose(decision, id, against)
  },
}
