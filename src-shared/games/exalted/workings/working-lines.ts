import { ifAny, sum, total } from '@shared/ledger/model/sum'
import {
  debt,
  say,
  shownSum,
  soFar,
  title,
  type Outcome,
  type Phrase,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, joined, signed } from '@shared/ledger/wording/words'
import { circleNames } from '../circles'
import type { IntentionFields } from './intention'
import type { Each } from './interval-roll'
import { dateMoved } from '../lines'
import { effectEnded } from '../spells/spells'
import { difficultyOf, goalOf, isLastChance, priceOf, rollsOf } from './terms'
import type { Working } from './working'
import { intervalWorked, workingBotched } from './working-events'
import { workings, workingStatusNames } from './workings'
import { trickWords } from '../dice/trick-words'

function outcomeOf(working: Working): Outcome {
  const { status, progress } = working
  if (status === 'open') return soFar(progress, goalOf(working))
  const reached = status === 'awaiting-xp' || status === 'complete'
  return {
    text: workingStatusNames[status],
    result: reached ? 'succeeded' : status === 'ruined' ? 'botched' : 'failed',
  }
}

function botchesTaken(telling: Telling): Phrase[] {
  const count = telling.first(workingBotched)?.data.count
  return count ? say` and takes ${debt(count === 1 ? 'a botch' : counted(count, 'botch', 'botches'))}` : []
}

/** The parts that every entry on a working shares. An entry that is out of force has only its sentence. */
export function tellOnWorking(id: string, telling: Telling, verb: string): Told {
  const working = telling.after.find(workings, id)
  const sentence = say`${working ? telling.name(working.character) : 'Someone'} ${verb} ${telling.title(id)}${botchesTaken(telling)}.`
  if (!working || telling.events.length === 0) return { sentence }
  const undone = telling.first(effectEnded)?.data.spell
  return {
    sentence,
    detail: joined(dateMoved(telling), undone && `${telling.label(undone)} is undone`),
    outcome: outcomeOf(working),
  }
}

function describeEach(telling: Telling, each: Each = {}): string | undefined {
  const { bonusDice, specialty, willpower, excellency, using = [], ...tricks } = each
  const aids = [
    ...(bonusDice ? [`${signed(bonusDice)} ${Math.abs(bonusDice) === 1 ? 'die' : 'dice'}`] : []),
    ...(excellency ? [`an Excellency of ${excellency}`] : []),
    ...using.map(telling.label),
    ...(specialty ? ['a specialty'] : []),
    ...(willpower ? ['Willpower'] : []),
    ...trickWords(tricks),
  ]
  return aids.length > 0 ? `on each roll: ${aids.join(', ')}` : undefined
}

export function tellBegin(command: IntentionFields & { id: string }, telling: Telling): Told {
  const { character, intention, circle, ambition, finesse, opening, effort, undoes } = command
  const working = telling.after.find(workings, command.id)
  return {
    sentence: say`${telling.name(character)} ${opening ? 'is part-way through' : 'begins'} the working ${title(intention)}.`,
    detail: joined(
      `${circleNames[circle]}, Ambition ${ambition}, Finesse ${finesse}`,
      command.rules && `under the ${command.rules} rules`,
      describeEach(telling, command.each),
      undoes && `to undo ${telling.label(undoes)}`,
      effort,
    ),
    outcome: working && outcomeOf(working),
    sums: working && [
      shownSum('Difficulty', difficultyOf(working)),
      shownSum('Rolls', rollsOf(working)),
      shownSum('Price in XP', priceOf(working)),
    ],
  }
}

export function tellRoll({ working: id }: { working: string }, telling: Telling): Told {
  const worked = telling.first(intervalWorked)?.data
  const status = worked && telling.after.find(workings, id)?.status
  const verb =
    status === 'awaiting-xp' || status === 'complete'
      ? 'finishes'
      : status === 'ruined'
        ? 'ruins'
        : 'works on'
  const told = tellOnWorking(id, telling, verb)
  return {
    ...told,
    outcome: told.outcome && worked?.botch ? { ...told.outcome, result: 'botched' } : told.outcome,
    sums: worked?.progress.length ? [shownSum('Progress', worked.progress)] : [],
  }
}

export function tellMeans(id: string, telling: Telling, verb: string, means: string): Told {
  const told = tellOnWorking(id, telling, verb)
  const working = telling.asLeft(workings, id)
  if (!working) return { ...told, detail: means }
  const rolls = rollsOf(working)
  const spared = working.terminus - total(rolls)
  const isLast = working.status === 'open' && isLastChance(working, working.rollsMade)
  return {
    ...told,
    detail: joined(means, isLast && 'one last roll is left, with its surplus halved'),
    sums: [shownSum('Rolls', sum(...rolls, ifAny(`${spared > 0 ? 'Up' : 'Down'} to a last chance`, spared)))],
  }
}
