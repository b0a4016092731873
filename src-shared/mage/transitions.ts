import { memoize } from 'es-toolkit'
import type { AnyStateMachine, EventFromLogic } from 'xstate'
import { advance, type Stage } from '../ledger/machines'

/**
 * `advance` for one machine, asking it each question once. A transition is pure and costs more than the rest of
 * a decision, and a campaign's casts pass through the same few hundred stages again and again.
 */
export function transitionsOf<Machine extends AnyStateMachine>(
  machine: Machine,
): (stage: Stage<Machine>, event: EventFromLogic<Machine>) => Stage<Machine> | undefined {
  const ask = memoize(
    ([stage, event]: [Stage<Machine>, EventFromLogic<Machine>]) => advance(machine, stage, event),
    {
      getCacheKey: (question) => JSON.stringify(question),
    },
  )
  return (stage, event) => ask([stage, event])
}
