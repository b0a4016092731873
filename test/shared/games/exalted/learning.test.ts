import { expect, test } from 'vitest'
import { spellLearned } from '@shared/games/exalted/spells/learning'

test('the first spell learned is the control spell, and none is learned twice', () => {
  const first = spellLearned({}, 'cirrus skiff')
  expect(first).toEqual({ spells: ['Cirrus Skiff'], controlSpells: ['Cirrus Skiff'] })
  expect(spellLearned(first, ' Salt Road ')).toEqual({ spells: ['Cirrus Skiff', 'Salt Road'] })
  expect(spellLearned(first, 'CIRRUS SKIFF')).toEqual({})
})

test.each([
  ['cirrus', 'Cirrus Skiff'],
  ['obsidian butt', 'Death of Obsidian Butterflies'],
  ['demon of the', 'demon of the'],
  ['irrus', 'irrus'],
  ['"Cirrus"', 'Cirrus'],
])('“%s” is learned as %s', (typed, name) => {
  expect(spellLearned({}, typed).spells).toEqual([name])
})
