import { expect, test } from 'vitest'
import { afterSceneChange, inScene, mannerChosen, outOfScene } from '@shared/games/mage/design/in-scene'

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
