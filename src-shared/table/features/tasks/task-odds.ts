import { sumBy } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { PlainRollRules } from '@shared/table/base/rolls/plain/plain-roll-rules'
import { chancesOf, type Reckoning } from '@shared/table/base/rolls/plain/roll-pool'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { progressAfter, type TaskContext, type TaskStep } from './task.machine'

/** Each thing that one roll can come to, with its chance. */
export type Steps = readonly (readonly [step: TaskStep, chance: number])[]

export interface TaskOdds {
  /** The chance of finishing within `rolls`. */
  success: number
  /** The rolls that are left or, without a terminus, the fewest that make finishing likelier than not. */
  rolls: number
  /** The chance of finishing at all. Without a terminus, that is with as many rolls as it takes. */
  eventually: number
}

/** Without a terminus, the count of rolls stops here. */
const mostRolls = 100

export function stepsOf(world: World, rules: PlainRollRules, roll: RollTerms, reckoned: Reckoning): Steps {
  const { exactly, botch } = chancesOf(rules, world, roll, reckoned)
  const difficulty = total(reckoned.difficulty)
  const gains: Steps = exactly.map((chance, successes) => [
    rules.task.progress(world, successes, difficulty),
    successes === 0 ? chance - botch : chance,
  ])
  return [[rules.task.setback(world), botch], ...gains]
}

/** The chance of finishing from each progress below the goal, with no limit on the rolls. */
function withoutLimit(goal: number, steps: Steps): number[] {
  const gains = steps.flatMap(([step, chance]) =>
    typeof step === 'number' && step > 0 ? { step, chance } : [],
  )
  const gaining = sumBy(gains, ({ chance }) => chance)
  const failing = sumBy(steps, ([step, chance]) => (step === 'fail' ? chance : 0))
  // Where no botch can end it, any chance of gaining finishes it in the end.
  const chances = new Array<number>(goal).fill(gaining > 0 ? 1 : 0)
  if (failing > 0)
    for (let at = goal - 1; at >= 0; at--)
      chances[at] =
        sumBy(gains, ({ step, chance }) => chance * (chances[at + step] ?? 1)) / (gaining + failing)
  return chances
}

/** One more roll. `open` holds the chance of being unfinished at each progress. */
function rollOn(open: readonly number[], steps: Steps): { open: number[]; finished: number } {
  const after = { open: open.map(() => 0), finished: 0 }
  open.forEach((reached, progress) => {
    if (reached === 0) return
    for (const [step, chance] of steps) {
      if (step === 'fail') continue
      const next = progressAfter(progress, step)
      if (next >= open.length) after.finished += reached * chance
      else after.open[next] = (after.open[next] ?? 0) + reached * chance
    }
  })
  return after
}

/** Exact, for one roll of `first` and then the leader's `later` ones. `left` counts them all, where a terminus does. */
export function finishingOdds(
  { progress, goal }: TaskContext,
  first: Steps,
  later: Steps,
  left?: number,
): TaskOdds {
  const start = Array.from({ length: goal }, (_, at) => Number(at === Math.min(progress, goal - 1)))
  let { open, finished: success } = rollOn(start, first)
  const unlimited = left === undefined ? withoutLimit(goal, later) : undefined
  const eventually = unlimited && success + sumBy(open, (reached, at) => reached * (unlimited[at] ?? 0))
  // Where botches make it unlikely to finish at all, half of that chance is the mark.
  const mark = eventually === undefined ? Infinity : eventually > 0.6 ? 0.5 : eventually / 2
  let rolls = 1
  for (; rolls < (left ?? mostRolls) && success < mark; rolls++) {
    const next = rollOn(open, later)
    open = next.open
    success += next.finished
  }
  return { success: Math.min(1, success), rolls, eventually: Math.min(1, eventually ?? success) }
}
