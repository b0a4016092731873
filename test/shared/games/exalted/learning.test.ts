import { expect, test } from 'vitest'
import { spellLearned } from '@shared/games/exalted/spells/learning'

test('the first spell learned is the control spell, and none is learned twice', () => {
  const first = spellLearned({}, 'cirrus skiff')
  expect(first).toEqual({ spells: ['Cirrus Skiff'], controlSpells: ['Cirrus Skiff'] })
  expect(spellLearned(first, ' Salt Road ')).toEqual({ spells: ['Cirrus Skiff', 'Salt Road'] })
  expect(spellLearned(first, 'CIRRUS SKIFF')).toEqual({})
})
