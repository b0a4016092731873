import { partition } from 'es-toolkit'
import { sum, term, total } from '@shared/ledger/model/sum'
import {
  asName,
  say,
  shownSum,
  type Phrase,
  type ShownRoll,
  type ShownSum,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, figure, joined, listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { diceRolled, showRoll } from '@shared/table/base/rolls/rolls'
import { roundEnded } from '@shared/table/base/time/clock'
import {
  fighterAsked,
  fighterJoined,
  fightEvents,
  fightRoundBegun,
  fights,
  initiativeChanged,
  initiativeOf,
  turnGiven,
} from './fights'
import { idsOf, type Entrant } from './entrants'
import { groupTitle } from './group-title'

type Movers = Pick<Entrant, 'character' | 'also'> & { fight: string }

/** Extras of one group go by one name: "Guard ×3". */
function namesOf(telling: Telling, ids: string[]): string[] {
  const groupOf = (id: string) => telling.after.find(characters, id)?.group
  return [...Map.groupBy(ids, (id) => groupOf(id)?.id ?? id).values()].map(([first = '', ...rest]) => {
    const group = groupOf(first)
    return group && rest.length > 0 ? groupTitle(group, rest.length + 1) : telling.label(first)
  })
}

function named(telling: Telling, ids: string[]): Phrase {
  return asName(listed(namesOf(telling, ids)))
}

/** Each initiative that the entry gave, highest first, with those who share it. */
function initiatives(telling: Telling): ShownSum[] {
  const shared = Map.groupBy(telling.every(fighterJoined), ({ character, data }) =>
    JSON.stringify([telling.after.find(characters, character)?.group?.id ?? character, data.initiative]),
  )
  return [...shared.values()]
    .map((events) => {
      const ids = events.map(({ character }) => character)
      return shownSum(listed(namesOf(telling, ids)), events[0]?.data.initiative ?? [])
    })
    .toSorted((one, other) => total(other.terms) - total(one.terms))
}

/** Initiative is rolled against nothing. Those who rolled one die each share a row, which says what it is. */
function initiativeRolls(telling: Telling): ShownRoll[] {
  const rolls = telling.every(diceRolled).map(({ data }) => ({ ...showRoll(data), against: undefined }))
  const [single, pools] = partition(rolls, ({ reading }) => reading === undefined)
  const shared = [...Map.groupBy(single, ({ source }) => source)].map(([source, alike]) => ({
    source,
    against: 'initiative',
    dice: alike.flatMap(({ dice }) => dice),
  }))
  return [...shared, ...pools]
}

function whoseTurn(telling: Telling): string | undefined {
  const holder = telling.first(turnGiven)?.character
  return holder ? `${telling.label(holder)}’s turn` : undefined
}

export function tellBegin(telling: Telling): Told {
  const sums = initiatives(telling)
  const asked = telling.every(fighterAsked).map(({ character }) => telling.label(character))
  return {
    sentence: say`A fight begins.`,
    detail: joined(
      sums.map(({ label, terms }) => `${label} at ${figure(total(terms))}`).join(', '),
      asked.length > 0 && `${listed(asked)} ${asked.length === 1 ? 'is' : 'are'} asked to roll`,
    ),
    rolls: initiativeRolls(telling),
    sums,
  }
}

export function tellJoin(command: Movers, telling: Telling): Told {
  const ids = idsOf(command)
  const sums = initiatives(telling)
  const was = telling.before.find(fights, command.fight)
  const isAgain = (was?.order ?? was?.fighters)?.some(({ character }) => character === command.character)
  const [one, many] = isAgain
    ? ['takes a new initiative', 'take a new initiative']
    : ['joins the fight', 'join the fight']
  return {
    sentence: say`${named(telling, ids)} ${ids.length === 1 ? one : many}.`,
    rolls: initiativeRolls(telling),
    outcome: sums[0] && { text: `Initiative ${figure(total(sums[0].terms))}` },
    sums,
  }
}

export function tellLeave(command: Movers, telling: Telling): Told {
  const ids = idsOf(command)
  return {
    sentence: say`${named(telling, ids)} ${ids.length === 1 ? 'leaves' : 'leave'} the fight.`,
    detail: whoseTurn(telling),
  }
}

/** A turn takes a row of the ledger only where something else came of it, as when the round's end fades a spell. */
export function tellNext({ fight }: { fight: string }, telling: Telling): Told {
  const holder = telling.after.find(fights, fight)?.turn
  const isLive = telling.events.length > 0
  const turn = isLive && holder ? say`It is ${telling.name(holder)}’s turn.` : say`The turn passes.`
  const round = telling.first(fightRoundBegun) && telling.after.find(fights, fight)?.round
  const routine = [...fightEvents, roundEnded].map(({ type }) => type)
  const isQuiet = telling.events.every(({ type }) => routine.includes(type))
  return { sentence: round ? say`Round ${round} begins. ${turn}` : turn, ...(isQuiet && { layout: 'quiet' }) }
}

export function tellEnd({ fight }: { fight: string }, telling: Telling): Told {
  const rounds = telling.events.length > 0 && telling.after.find(fights, fight)?.round
  return { sentence: say`The fight ends.`, detail: rounds ? `After ${counted(rounds, 'round')}` : undefined }
}

export function tellAdjust({ fight, character, by }: Movers & { by: number }, telling: Telling): Told {
  const sentence = say`${telling.name(character)} ${by < 0 ? 'loses' : 'gains'} ${Math.abs(by)} Initiative.`
  const was = telling.first(initiativeChanged) && telling.before.find(fights, fight)
  const held = was && initiativeOf(was, character)
  if (held === undefined) return { sentence }
  return {
    sentence,
    outcome: { text: `Initiative ${figure(held + by)}` },
    sums: [shownSum('Initiative', sum(term('From before', held), term(by < 0 ? 'Lost' : 'Gained', by)))],
  }
}
