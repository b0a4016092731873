import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hero } from '../../../support/moves/mastery'
import { given } from '../../../support/table'

const party = () => given(hero('ketta', 'Ketta'), hero('reeve', 'The Toll Reeve'))
const read = (table, line) => table.view({ type: 'quick.read', line })
const kindling = { character: 'ketta', trait: 'Fire', ability: 'Kindle' }

test.each([
  ['ketta hunter 7', [{ character: 'ketta', trait: 'Hunter', die: 7 }]],
  ['ketta eyes', [{ character: 'ketta', trait: 'Eyes' }]],
  [
    'ketta fire vs 17 4 20',
    [
      { ...kindling, die: 4 },
      { base: 17, die: 20 },
    ],
  ],
  ['ketta kind against 5M2', [kindling, { base: 45 }]],
  [
    'ketta fire vs reeve hunt 12',
    [
      { ...kindling, die: 12 },
      { character: 'reeve', trait: 'Hunter' },
    ],
  ],
])('“%s” is a contest', async (line, sides) => {
  expect((await read(await party(), line)).entry?.call).toEqual({ type: 'contest.roll', sides })
})

test.each([
  ['ketta fire 4 9', 'one die a side'],
  ['ketta fire vs', 'Say who or what resists'],
  ['ketta fire vs reeve 4 9', 'Say what The Toll Reeve resists with: Fire, Kindle, Hunter'],
  ['ketta fire vs reeve 3 12', 'Say what The Toll Reeve resists with'],
  ['ketta takes', 'Say how badly: Hurt, Injured, Crippled or Dying'],
  ['ketta fire vs 17 21', '“21” is not a face'],
  ['ketta spear 4', '“spear” cannot be read here'],
])('“%s” is refused', async (line, fault) => {
  expect((await read(await party(), line)).fault).toContain(fault)
})

test('any line is read or refused, and whatever is read is a contest that the campaign takes', async () => {
  const table = await party()
  const words = fc.constantFrom(
    ...'fire bead vs vs reeve ketta 0 7 21 5w 99999999w 99999999999 " h'.split(' '),
  )
  const property = fc.asyncProperty(fc.array(words, { maxLength: 6 }), async (rest) => {
    const { entry, fault } = await read(table, `ketta fire ${rest.join(' ')}`)
    expect([entry, fault].filter(Boolean)).toHaveLength(1)
    if (entry) await table.play({ ...entry.call, preview: true })
  })
  await fc.assert(property, { seed: 6, numRuns: 500 })
})

test('a sheet edit names the virtue that changed', async () => {
  const table = await party()
  const sheet = { ratings: { Hunter: 17 }, virtues: { Rash: { value: 5 } } }
  const { entry } = await table.play({ type: 'character.edit', character: 'ketta', sheet })
  expect((await table.view({ type: 'entry.show', entry })).line.detail).toBe('Hunter 17, Rash (Value 5)')
})

test('an enemy’s rating answers to any one of its words', async () => {
  const reeve = { type: 'character.create', id: 'reeve', name: 'Reeve', game: 'mastery' }
  const table = await given(hero('ketta', 'Ketta'), { ...reeve, sheet: { ratings: { 'At their best': 17 } } })
  const { sides } = (await read(table, 'ketta fire vs reeve best')).entry.call
  expect(sides[1]).toEqual({ character: 'reeve', trait: 'At their best' })
  expect((await read(table, 'reeve best vs ketta fire')).entry.call.sides).toEqual(sides.toReversed())
})

test.each([
  ['ketta takes hurt', 'a wound', 'hurt'],
  ['ketta is Injured "Gashed arm"', 'Gashed arm', 'injured'],
])('“%s” puts damage on her sheet', async (line, label, level) => {
  const table = await party()
  await table.play((await read(table, line)).entry.call)
  expect((await table.show('ketta')).damage).toMatchObject([{ label, level }])
})
