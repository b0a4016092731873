import { expect, test } from 'vitest'
import { afterSceneChange, inScene, mannerChosen, outOfScene } from '@shared/games/mage/design/in-scene'
import { given } from '../../../support/table'

const watched = { witnesses: true, node: 0 }

test('witnesses make vulgar magic witnessed, and leave coincidental magic alone', () => {
  expect(inScene({ manner: 'vulgar' }, watched).manner).toBe('witnessed')
  expect(inScene({ manner: 'coincidental' }, watched).manner).toBe('coincidental')
})

test('the scene’s Node takes the place of any other, and a bare scene takes nothing away', () => {
  const design = inScene({ manner: 'witnessed' }, { witnesses: false, node: 1 })
  expect(inScene(design, { node: 3 }).modifiers).toMatchObject([{ kind: 'node', value: -3 }])
  expect(inScene(design, { witnesses: false, node: 0 })).toMatchObject({
    manner: 'witnessed',
    modifiers: [{ value: -1 }],
  })
})

test('when the witnesses leave the Node stays, and a rote keeps neither', () => {
  const design = inScene({ manner: 'vulgar' }, { witnesses: true, node: 2 })
  expect(afterSceneChange(design, { witnesses: false })).toMatchObject({
    manner: 'vulgar',
    modifiers: [{ value: -2 }],
  })
  expect(outOfScene(design)).toEqual({ manner: 'vulgar', modifiers: [] })
})

test('choosing vulgar a second time overrules the witnesses', () => {
  expect(mannerChosen('coincidental', 'vulgar', watched)).toBe('witnessed')
  expect(mannerChosen('witnessed', 'vulgar', watched)).toBe('vulgar')
})

test('witnesses and the Node outlast a round, but not a day', async () => {
  const table = await given({ type: 'surroundings.set', witnesses: true, node: 2 }, { type: 'round.end' })
  const scene = () => table.view({ type: 'surroundings.show' })
  expect(await scene()).toMatchObject({ witnesses: true, node: 2 })
  await table.play({ type: 'time.advance', days: 1 })
  expect(await scene()).toMatchObject({ witnesses: false, node: 0 })
  await table.play({ type: 'surroundings.set', node: 1 })
  expect(await scene()).toMatchObject({ witnesses: false, node: 1 })
})
