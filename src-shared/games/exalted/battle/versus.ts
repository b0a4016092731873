import { omit } from 'es-toolkit'
import { z } from 'zod'
import { aidId, id } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { held, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { say, shownSum, type Outcome, type Telling, type Told } from '@shared/ledger/wording/telling'
import { joined } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import type { DiceRollRule } from '@shared/table/base/rolls/plain/dice-roll-rule'
import { plainRolls } from '@shared/table/base/rolls/plain/plain-roll'
import { isHiddenEnemys, items, needItem } from '@shared/table/features/items/items'
import { withoutFullStop } from '@shared/table/features/opposition/opposed'
import { intimacies } from '../items/item-rules'
import { sorcerers } from '../sheet'
import { staticLabels, versusValues, type VersusValue } from './static-names'
import { staticMet } from './statics'

const versusShape = z.strictObject({
  character: id,
  value: z.enum(versusValues),
  intimacy: aidId
    .optional()
    .describe('One of that character’s Intimacies, which adds its rating + 1 to Resolve.'),
  supports: z
    .boolean()
    .optional()
    .describe('The Intimacy is on the roller’s side, and takes its rating off.'),
})
export type Versus = z.output<typeof versusShape>

const versus = versusShape.optional().describe('Exalted: the static value that is its difficulty.')

declare module '@shared/table/base/rolls/plain/dice-roll-rule' {
  interface DiceRollFields {
    versus: typeof versus
  }
}

function valueMet(world: World, { character, value, intimacy, supports }: Versus): Sum {
  const one = sorcerers.need(world, character)
  const own = staticMet(world, one, value)
  if (intimacy === undefined) return own
  const item = needItem(world, intimacy, 'versus.intimacy')
  if (!intimacies.is(item) || item.character !== character)
    throw new Refusal('state', `That is not one of ${one.name}’s Intimacies.`, 'versus.intimacy')
  const { rating } = item.figures
  return held([...own, term(item.fields.name, supports ? -rating : rating + 1, item.id)], 'Never below 0', 0)
}

interface Met {
  roll: string
  value: VersusValue
  difficulty: Sum
  margin: number
}

/** It is the target's event and not the roller's, so that it is hidden with her numbers. */
export const valueWasMet = defineEvent<Met>(
  'roll.measured',
  'whole',
  (world, { roll, difficulty, margin }, target) =>
    world.update(plainRolls, roll, () => ({ target, difficulty: total(difficulty), margin })),
)

function verdictOn(margin: number, hidesNumbers: boolean): Outcome {
  if (margin < 0) return { text: hidesNumbers ? 'Misses' : `Misses, ${-margin} short`, result: 'failed' }
  const over = margin === 0 ? 'exactly' : `${margin} over`
  return { text: hidesNumbers ? 'Hits' : `Hits, ${over}`, result: 'succeeded' }
}

function retell(
  told: Told,
  telling: Telling,
  hidesNumbers: boolean,
  { versus: said }: { versus?: Versus },
): Told {
  if (!said) return told
  const label = staticLabels[said.value]
  const sentence = say`${withoutFullStop(told.sentence)} against ${telling.name(said.character)}’s ${label}.`
  const met = telling.first(valueWasMet)?.data
  if (!met) return { ...told, sentence }
  const outcome = told.outcome?.result === 'botched' ? told.outcome : verdictOn(met.margin, hidesNumbers)
  if (hidesNumbers) return { ...told, sentence, outcome }
  return {
    ...told,
    sentence,
    detail: joined(`${label} ${total(met.difficulty)}`, told.detail),
    outcome,
    sums: [shownSum(label, met.difficulty), ...(told.sums ?? [])],
  }
}

export const rollsVersus: DiceRollRule = {
  fields: { versus },
  check({ versus, against, kind = 'action' }) {
    if (!versus) return
    if (kind !== 'action')
      throw new Refusal('input', 'Only an action is rolled against a static value.', 'versus')
    if (against !== undefined)
      throw new Refusal('input', 'A roll opposes another roll or a static value, not both.', 'versus')
    if (versus.intimacy !== undefined && versus.value !== 'resolve')
      throw new Refusal('input', 'An Intimacy bears only on Resolve.', 'versus.intimacy')
  },
  toBeat(world, { versus }, game) {
    if (!versus) return undefined
    if (game !== 'exalted') throw new Refusal('input', 'Only an Exalted roll meets a static value.', 'versus')
    return world.isOutlined(characters, versus.character) ? [] : valueMet(world, versus)
  },
  isBlind: ({ versus }, seen) => !!versus && seen.isOutlined(characters, versus.character),
  hear: (roll, { players }) =>
    !roll.versus || players.any(roll.versus.character) ? roll : (omit(roll, ['versus']) as typeof roll),
  involves: ({ versus }) => [versus?.character],
  maySend(seat, { versus, asked }) {
    seat.only(!versus || asked === undefined, 'An answer cannot change the difficulty that was asked for.')
    // A hidden enemy's Intimacy is refused in the words for one that does not exist.
    if (versus?.intimacy && isHiddenEnemys(seat.world, seat.see(items, versus.intimacy)))
      seat.see(items, nobody)
  },
  made(decision, { id: roll, versus }, { successes }, difficulty = []) {
    if (!versus) return
    const margin = successes - total(difficulty)
    decision.emit(valueWasMet.of(versus.character, { roll, value: versus.value, difficulty, margin }))
  },
  retell,
}
