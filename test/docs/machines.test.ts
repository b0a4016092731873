import { readFileSync } from 'node:fs'
import { groupBy, uniq, upperFirst } from 'es-toolkit'
import { expect, test } from 'vitest'
import { StateMachine, type AnyStateMachine } from 'xstate'

const modules = import.meta.glob('../../src-shared/**/*.machine.ts', { eager: true })
const machines = Object.entries(modules).flatMap(([path, exported]) =>
  Object.values(exported)
    .filter((value) => value instanceof StateMachine)
    .map((machine: AnyStateMachine) => ({ path: path.replace('../../', ''), machine })),
)

const transitionsOf = (machine: AnyStateMachine) =>
  Object.values(machine.states).flatMap((state) => [...state.transitions.values()].flat())

/** A hyphen would be read as part of an arrow. */
const idOf = (state: string) => state.replaceAll('-', '_')

function diagram(machine: AnyStateMachine): string[] {
  const states = Object.values(machine.states)
  // Mermaid draws a loop's label over its neighbours, so what leaves a state as it is goes inside its box.
  const places = groupBy(transitionsOf(machine), ({ source, target }) =>
    uniq([source, ...(target ?? [])].map(({ key }) => idOf(key))).join(' --> '),
  )
  const label = ({ eventType, description }) => (description ? `${eventType} [${description}]` : eventType)
  return [
    'direction LR',
    ...states
      .filter(({ key }) => key !== idOf(key) || idOf(key) in places)
      .map(({ key }) => `state "${key}" as ${idOf(key)}`),
    `[*] --> ${idOf(machine.config.initial as string)}`,
    ...Object.entries(places).map(([place, ways]) => `${place}: ${ways.map(label).join('<br>')}`),
    ...states.filter(({ type }) => type === 'final').map(({ key }) => `${idOf(key)} --> [*]`),
  ]
}

test.each(machines)('$path is flat, and describes each of its guards', ({ machine }) => {
  expect(Object.values(machine.states).flatMap((state) => Object.keys(state.states))).toEqual([])
  const unexplained = transitionsOf(machine).filter(({ guard, description }) => guard && !description)
  expect(unexplained.map(({ source, eventType }) => `${source.key}: ${eventType}`)).toEqual([])
})

test('the architecture draws every machine as it is (npm run docs redraws them)', async () => {
  const drawings = machines.flatMap(({ path, machine }) => [
    `### [${upperFirst(machine.id)}](../${path})`,
    ['```mermaid', 'stateDiagram-v2', ...diagram(machine).map((line) => `  ${line}`), '```'].join('\n'),
  ])
  const marker = '<!-- The rest of this page is written by `npm run docs`. -->'
  const [prose] = readFileSync('docs/architecture.md', 'utf8').split(marker)
  await expect(`${prose}${[marker, ...drawings].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../docs/architecture.md',
  )
})
