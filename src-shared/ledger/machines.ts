import { memoize } from 'es-toolkit'
import {
  createMachine,
  transition,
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

/** XState runs a machine's context factory on every `transition`, with no input. A resumed stage has no use for it. */
const resumable = memoize((machine: AnyStateMachine): AnyStateMachine =>
  createMachine({ ...machine.config, context: {} }, machine.implementations),
)

export function allows<Machine extends AnyStateMachine>(
  machine: Machine,
  stage: Stage<Machine>,
  event: EventFromLogic<Machine>,
): boolean {
  return machine.resolveState(stage).can(event)
}

/** The stage that an event leads to, or undefined where the machine does not take it. */
export function advance<Machine extends AnyStateMachine>(
  machine: Machine,
  stage: Stage<Machine>,
  event: EventFromLogic<Machine>,
): Stage<Machine> | undefined {
  const snapshot = resumable(machine).resolveState(stage)
  if (!snapshot.can(event)) return undefined
  const [{ value, context }] = transition(resumable(machine), snapshot, event)
  return { value, context }
}
