import { expect, test } from 'vitest'
import type { AnyStateMachine } from 'xstate'
import { getAdjacencyMap } from 'xstate/graph'
import { distortionMachine } from '@shared/games/exalted/distortions/distortion.machine'
import { shapingMachine } from '@shared/games/exalted/spells/shaping.machine'
import { workingMachine } from '@shared/games/exalted/workings/working.machine'

/** Every step that the events can take from every stage that they can reach. */
function walk(machine: AnyStateMachine, input: object, events: any[]) {
  const stages = Object.values(getAdjacencyMap(machine, { input, events }))
  const steps = stages.flatMap(({ state: from, transitions }) =>
    Object.values(transitions)
      .filter(({ event }) => from.status === 'active' && from.can(event))
      .map(({ event, state: to }) => ({ from, event, to })),
  )
  const edges = new Set(
    steps
      .filter(({ from, to }) => from.value !== to.value)
      .map(({ from, event, to }) => `${from.value} ${event.type} ${to.value}`),
  )
  return { steps, edges: [...edges].sort() }
}
const bare = (...types: string[]) => types.map((type) => ({ type }))
const rolls = [
  { type: 'roll', progress: 0, botch: true },
  ...[0, 2, 5].map((progress) => ({ type: 'roll', progress, botch: false })),
]

test('every path of a shaping', () => {
  const events = [
    ...[0, 2, 5].map((motes) => ({ type: 'gather', motes })),
    ...[0, 1, 4].map((drain) => ({ type: 'counter', drain })),
    ...bare('endRound', 'recount', 'complete', 'abort'),
  ]
  const { steps, edges } = walk(shapingMachine, { cost: 8 }, events)
  expect(edges).toEqual([
    'shaping abort aborted',
    'shaping counter countered',
    'shaping endRound lost',
    'shaping gather cast',
  ])
  for (const { from, event, to } of steps) {
    expect(to.context.motes === 8).toBe(to.value === 'cast')
    if (event.type === 'endRound')
      expect(to.context.motes).toBe(Math.max(0, from.context.motes - (from.context.fed ? 0 : 3)))
  }
  expect(walk(shapingMachine, { cost: null }, events).edges).toEqual([
    'shaping abort aborted',
    'shaping complete cast',
    'shaping counter countered',
  ])
})

test('every path of a distortion', () => {
  const { steps, edges } = walk(distortionMachine, { goal: 7 }, [...rolls, ...bare('abandon')])
  expect(edges).toEqual([
    'open abandon abandoned',
    'open roll botched',
    'open roll distorted',
    'open roll failed',
  ])
  for (const { to } of steps) {
    expect(to.context.progress >= 7).toBe(to.value === 'distorted')
    if (to.value === 'open') expect(to.context.rollsMade).toBeLessThan(5)
  }
})

const paid = ['awaiting-xp abandon abandoned', 'awaiting-xp finalize complete', 'open roll awaiting-xp']

test.each([
  ['core', { ruinous: false, forgiving: true, priced: true }, paid],
  [
    'core, beyond her circle',
    { ruinous: true, forgiving: true, priced: true },
    [...paid, 'open roll ruined'],
  ],
  [
    'house',
    { ruinous: false, forgiving: false, priced: false },
    ['open changeMeans failed', 'open roll complete'],
  ],
])('every path of a working: %s', (_, rules, own) => {
  const events = [
    ...rolls,
    ...[5, 7].map((total) => ({ type: 'changeMeans', rolls: total })),
    { type: 'dropFinesse', to: 1 },
    ...bare('miss', 'finalize', 'abandon', 'neutralize'),
  ]
  const { steps, edges } = walk(
    workingMachine,
    { progress: 0, goal: 5, rollsMade: 0, terminus: 5, finesse: 3, ...rules },
    events,
  )
  expect(edges).toEqual(
    [...own, 'complete neutralize neutralized', 'open abandon abandoned', 'open roll failed'].sort(),
  )
  for (const { from, event, to } of steps) {
    if (to.value === 'open') expect(to.context.rollsMade).toBeLessThan(to.context.terminus)
    if (to.value === 'complete') expect(to.context.progress).toBeGreaterThanOrEqual(5)
    if (event.type === 'miss') expect(to.context).toEqual(from.context)
  }
})
