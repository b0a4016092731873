import type { Decision } from '@shared/ledger/deciding/decision'
import { count, faces, flag, id } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import { held, ifAny, sum, term, type Sum } from '@shared/ledger/model/sum'
import { changePool } from '@shared/table/base/pools/pools'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import type { PlannedRoll } from '@shared/table/base/rolls/roll-rules'
import type { World } from '@shared/ledger/model/world'
import { netModifiers } from '../casting/difficulty'
import { checkConscious } from '../casting/requirements'
import { modifiers } from '../design/design'
import { modifierTerms } from '../design/intent'
import { rollTrait, spendWillpower, type TraitRolled } from '../dice/throwing'
import { campaignRules } from '../rules'
import { mages, type Mage } from '../sheet'
import { casts } from '../casting/casts'
import { areteDice, magicRoll, primeDice } from '../dice/pools'
import { added } from '../dice/roll-input'

export const counterFields = {
  character: id,
  dice: faces,
  willpower: flag,
  modifiers: modifiers.describe('None apply unless the Storyteller adds them.'),
  paradox: count.describe('None is taken unless the Storyteller adds it.'),
  ...added.fields,
}

type CounterFields = Fields<typeof counterFields>

type Choices = { shielding?: boolean; reflecting?: boolean }

/** One way to oppose magic: what its roll is called, its dice, and its difficulty before modifiers. */
interface CounterRoll {
  purpose: string
  dice(mage: Mage): Sum
  base(choices: Choices): Sum
}

/** Each way, under the command that makes its roll. */
export const counterRolls = {
  'cast.counter': {
    purpose: 'Countermagic',
    dice: areteDice,
    base: ({ shielding, reflecting }) =>
      sum(
        term('Countermagic', 7),
        ifAny('Shielding another', shielding ? 1 : 0),
        ifAny('Reflecting', reflecting ? 2 : 0),
      ),
  },
  'antimagick.roll': { purpose: 'Anti-magick', dice: primeDice, base: () => sum(term('Anti-magick', 8)) },
  'effect.unweave': { purpose: 'Unweaving', dice: areteDice, base: () => sum(term('Unweaving', 8)) },
} satisfies Record<string, CounterRoll>

export function counterDifficulty(
  world: World,
  planned: PlannedRoll,
  base: Sum,
  modifiers: CounterFields['modifiers'],
): Sum {
  const net = netModifiers([...modifierTerms(modifiers), ...added.difficulty(world, planned)])
  return held([...base, ...net], 'Never above 10', 3, 10)
}

export function rollCounter(
  decision: Decision,
  command: CounterFields & Choices,
  { purpose, dice, base }: CounterRoll,
): TraitRolled {
  const { character, willpower, modifiers } = command
  const rules = campaignRules(decision.world)
  const mage = mages.need(decision.world, character)
  const planned = magicRoll('countermagic', mage, command)
  checkConscious(decision, mage)
  if (willpower) spendWillpower(decision, character, rules)
  const difficulty = counterDifficulty(decision.world, planned, base(command), modifiers)
  return rollTrait(decision, planned, command, { purpose, pool: dice(mage), difficulty, rules })
}

/** Taken last, so that Quintessence is paid before Paradox can crowd it off the wheel. */
export function takeParadox(decision: Decision, { character, paradox }: CounterFields): void {
  changePool(decision, character, { pool: 'paradox', by: paradox, reason: 'Countermagic' })
}

export function mayCounter(seat: Sender, { character, paradox }: CounterFields): void {
  seat.own(character)
  seat.only(paradox === 0, 'Only the Storyteller gives Paradox.', 'paradox')
}

export function mayAnswerCast(seat: Sender, command: CounterFields & { cast: string }): void {
  seat.see(casts, command.cast)
  mayCounter(seat, command)
}
