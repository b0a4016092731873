import { memoize } from 'es-toolkit'
import {
  createMachine,
  transition,
  type AnyEventObject,
  type AnyStateMachine,
  type ContextFrom,
  type EventFromLogic,
  type StateValueFrom,
} from 'xstate'

/** Where a life cycle stands, read from a projected subject. No snapshot is ever stored. */
export interface Stage<Machine extends AnyStateMachine> {
  value: StateValueFrom<Machine>
  context: ContextFrom<Machine>
}

const mostRemembered = 5000

/**
 * XState builds an actor and runs the context factory on every `transition`, which a correction does for every entry that it re-decides.
 * A resumed stage needs no factory, and a transition is pure, so each is taken once and remembered.
 */
const stepperOf = memoize((original: AnyStateMachine) => {
  const machine: AnyStateMachine = createMachine(
    { ...original.config, context: {} },
    original.implementations,
  )
  const taken = new Map<string, Stage<AnyStateMachine> | undefined>()
  return (stage: Stage<AnyStateMachine>, event: AnyEventObject): Stage<AnyStateMachine> | undefined => {
    const key = JSON.stringify([stage, event])
    if (taken.has(key)) return taken.get(key)
    if (taken.size === mostRemembered) taken.clear()
    const snapshot = machine.resolveState(stage)
    const next = snapshot.can(event) ? transition(machine, snapshot, event)[0] : undefined
    return taken.set(key, next && { value: next.value, context: next.context }).get(key)
  }
})

export function allows<Machine extends AnyStateMachine>(
  machine: Machine,
  stage: Stage<Machine>,
  event: EventFromLogic<Machine>,
): boolean {
  return advance(machine, stage, event) !== undefined
}

/** The stage that an event leads to, or undefined where the machine does not take it. */
export function advance<Machine extends AnyStateMachine>(
  machine: Machine,
  stage: Stage<Machine>,
  event: EventFromLogic<Machine>,
): Stage<Machine> | undefined {
  return stepperOf(machine)(stage, event)
}
