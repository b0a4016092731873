import { omit } from 'es-toolkit'
import { z } from 'zod'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { Telling } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import { checkHasPool, checkRoll, makeRoll } from '@shared/table/base/rolls/plain/make-roll'
import { plainRolls } from '@shared/table/base/rolls/plain/plain-roll'
import { rollFields } from '@shared/table/base/rolls/roll-fields'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { needAction } from '@shared/table/features/opposition/opposed'
import { plainRoll } from '../dice/plain-roll'
import { added } from '../dice/roll-input'

/** The ways to resist a cast with dice, in place of a number of successes. */
export const resistanceFields = {
  from: id.optional().describe('A plain action, whose successes it uses.'),
  character: id.optional().describe('Who makes `roll`.'),
  roll: z
    .strictObject({ ...omit(rollFields, ['kind', 'damageKind']), ...added.fields })
    .optional()
    .describe('An action that is rolled for it in the same entry.'),
}

type Resistance = Fields<typeof resistanceFields> & { successes: number; target?: string }

export function checkResistance({ successes, from, character, roll }: Resistance): void {
  if ([successes > 0, from, roll].filter(Boolean).length > 1)
    throw new Refusal(
      'input',
      'Resist with a number of successes, an earlier roll or a new one, but only one of them.',
      'successes',
    )
  if (!roll) return
  if (!character) throw new Refusal('input', 'Say which “character” rolls.', 'character')
  checkHasPool(roll, 'roll.')
  checkRoll(plainRoll, roll, 'roll.')
}

/** Makes the roll, if there is one to make. */
export function resistingSuccesses(
  decision: Decision,
  { successes, from, character, roll }: Resistance,
): number {
  if (from !== undefined) return needAction(decision.world, from, 'mage', 'from').successes
  if (!roll) return successes
  return makeRoll(decision, plainRoll, roll, { character, purpose: 'Resistance' }).successes
}

/** For its line. It is undefined while the roll is out of force. */
export function toldSuccesses({ successes, from, roll }: Resistance, telling: Telling): number | undefined {
  if (from !== undefined) return telling.before.find(plainRolls, from)?.successes
  const rolled = telling.first(diceRolled)?.data.successes
  return roll ? rolled && total(rolled) : successes
}

export function resistsForHerself(
  seat: Sender,
  { successes, from, character, roll, target }: Resistance,
): void {
  const roller = from === undefined ? character : seat.see(plainRolls, from).character
  seat.only(successes === 0 && seat.plays(roller), 'A player resists only with a roll of her own.', 'from')
  seat.own(character ?? roller)
  const { id, name } = seat.see(characters, roller ?? '')
  // A button's call takes nothing off. Its form adds the roll and the target.
  const isButton = !from && !roll && target === undefined
  seat.only(
    isButton || target === id || target?.toLowerCase() === name.toLowerCase(),
    `${name} can resist only for herself, as its target.`,
    'target',
  )
}
