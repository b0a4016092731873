import { range, upperFirst } from 'es-toolkit'
import { term, type Sum, type Term } from '@shared/ledger/model/sum'
import {
  asName,
  say,
  title,
  type DieMark,
  type Outcome,
  type Phrase,
  type ShownSum,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { characters } from '@shared/table/base/characters/characters'
import { diceRolled, showRoll } from '@shared/table/base/rolls/rolls'
import { contestSettled, sideRated, verdict, verdictForFirst } from './contests'
import { standIn } from '../ratings/gathering'
import { stepOf, type Resolution, type Settled } from './resolution'
import { ratingText } from '../ratings/scale'
import { abilityBought, itemUsedUp, virtueMoved } from '../sheet-changes'
import type { Side } from './side'
import { results, type Result } from '../vocabulary'
import { wounds } from '../damage/wounds'

export function markOf(result: Result): DieMark {
  return ({ crit: 'hit', success: 'hit', failure: 'miss', fumble: 'one' } as const)[result]
}

/** The steps of a sum, with each helper and wound called what it is called in this world. */
export function termsOf(world: World, steps: Sum): Sum {
  return steps.map(([label, value, id]) => {
    const name = id && (world.find(characters, id)?.name ?? world.find(wounds, id)?.label)
    return term(name ? `${label}: ${name}` : label, value)
  })
}

function ratingSum(world: World, who: string, steps: Term[], { rating, masteries }: Settled): ShownSum {
  const total = masteries > 0 ? `${rating} = ${ratingText(rating)}` : rating
  return { label: who, terms: termsOf(world, steps), total }
}

/** The die's result, then a line for each step that it is bumped. */
function bumpSum(who: string, side: Settled): ShownSum {
  const from = stepOf(side.rolled)
  const spare = side.masteries - side.cancelled - side.raised
  const asides = [
    side.cancelled > 0 && `${counted(side.cancelled, 'mastery', 'masteries')} cancelled`,
    spare > 0 && `${counted(spare, 'bump')} to spare`,
  ]
  return {
    label: who,
    terms: [
      term(`Rolled ${side.die} at ${side.target}: ${side.rolled}`, from),
      ...range(side.raised).map((bump) => term(`Mastery: up to ${results[from + bump + 1]}`, 1)),
      ...range(side.pushed).map((bump) => term(`Pushed down to ${results[from - bump - 1]}`, -1)),
    ],
    aside: asides.filter(Boolean).join(', ') || undefined,
    total: upperFirst(side.result),
  }
}

function degreeSum(names: string[], resolution: Resolution): ShownSum[] {
  const lead = resolution.winner ?? 0
  const [ahead, behind] = [resolution.sides[lead], resolution.sides[1 - lead]]
  if (!ahead || !behind) return []
  const asides: Partial<Record<string, string>> = {
    marginal: `Level, so the ${ahead.die < behind.die ? 'lower' : 'higher'} die wins`,
    tie: ahead.result === 'fumble' ? 'Both sides fumble' : 'Level, with equal dice',
  }
  return [
    {
      label: resolution.winner === 1 ? `Degree, for ${names[1]}` : 'Degree',
      terms: [
        term(`${names[lead]}: ${ahead.result}`, stepOf(ahead.result)),
        term(`${names[1 - lead]}: ${behind.result}`, -stepOf(behind.result)),
      ],
      aside: asides[resolution.degree ?? ''],
      total: verdict(resolution),
    },
  ]
}

function outcomeOf(resolution: Resolution): Outcome {
  const { sides, winner, degree } = resolution
  const text = verdictForFirst(resolution)
  if (degree === 'tie') return { text }
  if (degree !== null) return { text, result: winner === 0 ? 'succeeded' : 'failed' }
  const filed = { crit: 'succeeded', success: 'succeeded', failure: 'failed', fumble: 'botched' } as const
  return { text, result: filed[sides[0]?.result ?? 'failure'] }
}

export function tellContest({ label, sides }: { label?: string; sides: Side[] }, telling: Telling): Told {
  const names = sides.map((side, index) =>
    side.character ? telling.label(side.character) : standIn(side, index),
  )
  const [first = '', second] = sides.map((side, index): Phrase => {
    const text = names[index] ?? ''
    return side.character || side.name ? asName(text) : index === 0 ? text : text.toLowerCase()
  })
  const settled = telling.first(contestSettled)?.data
  const verb = settled?.degree
    ? { 0: 'beats', 1: 'loses to', none: 'ties with' }[settled.winner ?? 'none']
    : 'takes on'
  const sentence = second
    ? say`${first} ${verb} ${second}${label ? say` in ${title(label)}` : []}.`
    : say`${first} rolls${label ? say` for ${title(label)}` : ' unopposed'}.`
  if (!settled) return { sentence }

  const rated = telling.every(sideRated)
  const details = [
    ...telling.every(abilityBought).map(({ data }) => `Buys ${data.ability}`),
    ...telling.every(itemUsedUp).map(({ data }) => `${data.item} is used up`),
    ...telling.every(virtueMoved).map(({ data }) => `Plays ${data.virtue}`),
    ...sides.flatMap(({ virtueStory }) => (virtueStory ? `“${virtueStory}”` : [])),
  ]
  const rolls = telling.every(diceRolled).map(({ data }) => showRoll(data))
  return {
    sentence,
    detail: details.join(' · ') || undefined,
    outcome: outcomeOf(settled),
    rolls: settled.sides.flatMap(({ rating, result }, index) => {
      const roll = rolls[index]
      return roll ? { ...roll, against: `at ${ratingText(rating)}`, reading: upperFirst(result) } : []
    }),
    sums: [
      ...settled.sides.map((side, index) =>
        ratingSum(telling.after, `${names[index]}’s rating`, rated[index]?.data.steps ?? [], side),
      ),
      ...settled.sides.map((side, index) => bumpSum(names[index] ?? '', side)),
      ...degreeSum(names, settled),
    ],
  }
}
