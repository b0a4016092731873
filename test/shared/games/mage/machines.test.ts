import { expect, test } from 'vitest'
import { getSimplePaths } from 'xstate/graph'
import { backlashMachine } from '@shared/games/mage/paradox/backlash.machine'
import { castingMachine } from '@shared/games/mage/casting/casting.machine'
import { effectMachine } from '@shared/games/mage/effects/effect.machine'
import { adjusts, beginsWard, ends, mage, rescues, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const statesIn = (paths) => new Set(paths.map(({ state }) => state.value))

test('every path of the casting machine can be played, and ends where the machine says', async () => {
  const calls = new Map<any, object>([
    [{ type: 'roll', successes: 1, botch: false }, rolls(10, 2, 2)],
    [{ type: 'roll', successes: 3, botch: false }, rolls(10, 10, 10)],
    [{ type: 'roll', successes: 0, botch: true }, rolls(1, 2, 2)],
    [{ type: 'rescue' }, rescues],
    [{ type: 'end' }, ends],
    [
      { type: 'resist', successes: 1 },
      { type: 'cast.resist', cast: 'ward', successes: 1 },
    ],
  ])
  const paths = getSimplePaths(castingMachine, {
    input: { needed: 2 },
    events: [...calls.keys()],
    serializeState: ({ value, context }) => JSON.stringify([value, context]),
  })
  expect(statesIn(paths)).toEqual(new Set(Object.keys(castingMachine.states)))
  const table = await given(mage('ana', 'Ana', { willpower: 100 }))
  for (const [index, { state, steps }] of paths.entries()) {
    const cast = `path-${index}`
    await table.play(
      beginsWard({ id: cast, needed: 2 }),
      ...steps.slice(1).map(({ event }) => ({ ...calls.get(event), cast })),
    )
    expect(await table.show(cast)).toMatchObject({ status: state.value, successes: state.context.successes })
  }
}, 60_000)

test('every path of the backlash machine can be played', async () => {
  const calls = (character) => ({
    owe: [{ type: 'rules.set', rules: { mage: 'm20' } }, adjusts('paradox', 5, character)],
    offer: [{ type: 'rules.set', rules: { mage: 'revised' } }, adjusts('paradox', 6, character)],
    delay: [{ type: 'backlash.delay', character }],
    sceneEnd: [{ type: 'scene.end' }],
    roll: [{ type: 'backlash.roll', character }],
    waive: [{ type: 'backlash.waive', character, override: 'Mercy' }],
  })
  const paths = getSimplePaths(backlashMachine, {
    events: Object.keys(calls('')).map((type: any) => ({ type })),
  })
  expect(statesIn(paths)).toEqual(new Set(Object.keys(backlashMachine.states)))
  for (const { state, steps } of paths) {
    const table = await given(
      mage('ana', 'Ana'),
      ...steps.slice(1).flatMap(({ event }) => calls('ana')[event.type]),
    )
    expect(await table.show('ana')).toMatchObject({ backlash: state.value })
  }
})

test('a lasting effect can reach each of its ends, and only by taking hold first', () => {
  const events: any[] = [
    { type: 'hold' },
    { type: 'expire' },
    { type: 'drop' },
    { type: 'unweave', successes: 1, botch: false },
  ]
  const walks = getSimplePaths(effectMachine, { events }).map(({ steps }) =>
    steps.map(({ state }) => state.value).join(' '),
  )
  expect(walks.sort()).toEqual([
    'none',
    'none running',
    'none running dropped',
    'none running expired',
    'none running unwoven',
  ])
})
