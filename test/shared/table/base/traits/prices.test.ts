import { expect, test } from 'vitest'
import { total } from '@shared/ledger/model/sum'
import { purchase } from '@shared/table/base/traits/prices'
import { given, type Table } from '../../../../support/table'

const create = (id: string, game: string, sheet: object) => ({
  type: 'character.create',
  id,
  name: id,
  game,
  sheet,
})

const ana = create('ana', 'mage', {
  xp: 40,
  arete: 3,
  willpower: 6,
  spheres: { forces: 3, mind: 2 },
  affinity: 'Forces',
  names: { correspondence: 'Data' },
  traits: { Wits: 2, Firearms: 3, Allies: 2, Resonance: 1 },
  traitKinds: { allies: 'background' },
})
const jade = create('jade', 'exalted', {
  xp: 40,
  intelligence: 4,
  occult: 3,
  willpower: 6,
  favoured: ['occult'],
  spells: ['Cirrus Skiff'],
  traits: { Melee: 2 },
  specialties: { Melee: 'Staves' },
})

const offers = async (table: Table, character: string) =>
  (await table.view({ type: 'xp.offers', character })).offers

async function prices(table: Table, character: string) {
  return Object.fromEntries((await offers(table, character)).map(({ label, price }) => [label, total(price)]))
}

test('a mage’s prices follow her present ratings', async () => {
  expect(await prices(await given(ana), 'ana')).toMatchObject({
    'Wits 2 → 3': 8,
    'Firearms 3 → 4': 6,
    'Drive 0 → 1': 3,
    'Mind 2 → 3': 16,
    'Forces 3 → 4': 21,
    'Data 0 → 1': 10,
    'Arete 3 → 4': 24,
    'Willpower 6 → 7': 6,
    'Allies 2 → 3': 6,
    'Resonance 1 → 2': 0,
  })
})

test('a sorcerer pays less for what is favoured', async () => {
  expect(await prices(await given(jade), 'jade')).toMatchObject({
    'Intelligence 4 → 5': 16,
    'Occult 3 → 4': 2 * 3 - 1,
    'Sail 0 → 1': 3,
    'Willpower 6 → 7': 8,
    'A specialty in Melee': 3,
    'A spell': 8,
    'A Charm of Occult': 8,
    'A Charm of Melee': 10,
  })
})

test('an offer is the fields of a spend that puts it on the sheet', async () => {
  const table = await given(ana, jade)
  async function buy(character: string, key: string, named?: string) {
    const offer = (await offers(table, character)).find((offer) => offer.key === key)
    return table.view({ type: 'xp.spend', character, amount: total(offer.price), ...purchase(offer, named) })
  }
  expect(await buy('ana', 'trait:Correspondence')).toMatchObject({
    xp: 30,
    sheet: { spheres: { correspondence: 1 } },
  })
  expect((await buy('jade', 'spell', 'Rain of Glass')).sheet.spells).toEqual([
    'Cirrus Skiff',
    'Rain of Glass',
  ])
  expect((await buy('jade', 'specialty:Melee', 'Knives')).sheet.specialties).toEqual({
    Melee: 'Staves, Knives',
  })
})

test('one switch holds both games’ prices, and those that it leaves out are the defaults', async () => {
  const table = await given(ana, jade, {
    type: 'rules.set',
    rules: { xpPrices: { mageArete: 5, exaltedWillpower: 4 } },
  })
  expect(await prices(table, 'ana')).toMatchObject({ 'Arete 3 → 4': 15, 'Wits 2 → 3': 8 })
  expect(await prices(table, 'jade')).toMatchObject({ 'Willpower 6 → 7': 4 })
  expect(await table.refusal({ type: 'rules.set', rules: { xpPrices: { arete: 5 } } })).toMatchObject({
    code: 'input',
  })
})

test('the Abilities are those of the rule set, or the table’s own', async () => {
  const table = await given(ana, { type: 'rules.set', rules: { mage: 'revised' } })
  const revised = Object.keys(await prices(table, 'ana'))
  expect([revised.includes('Dodge 0 → 1'), revised.includes('Empathy 0 → 1')]).toEqual([true, false])
  await table.play({ type: 'rules.set', rules: { revisedAbilities: { Talents: ['Do'] } } })
  expect(await prices(table, 'ana')).toMatchObject({ 'Do 0 → 1': 3 })
})

test('a sheet as text has its traits and its description, and never the private note', async () => {
  const sheet = {
    about: 'An Etherite.',
    privateNotes: 'Her brother lives.',
    specialties: { firearms: 'Pistols' },
  }
  const table = await given(ana, { type: 'character.edit', character: 'ana', sheet })
  const { lines } = await table.view({ type: 'sheet.text', character: 'ana' })
  expect(lines).toEqual(
    expect.arrayContaining(['An Etherite.', 'Abilities: Firearms 3 (Pistols)', 'Backgrounds: Allies 2']),
  )
  expect(JSON.stringify([lines, await table.line(2)])).not.toContain('brother')
})

test('taking XP away by hand is not called spending it', async () => {
  const table = await given(ana, { type: 'pool.adjust', character: 'ana', pool: 'xp', by: -2 })
  expect(await table.show('ana')).toMatchObject({ xpEarned: 38, xpSpent: 0 })
  expect(JSON.stringify((await table.line(2)).sentence)).toContain('fewer XP')
})

test.each([
  ['exalted', { willpower: 10, traits: { Dexterity: 5, Melee: 5, Wits: 4, Strength: 6 } }],
  [
    'mage',
    {
      arete: 10,
      willpower: 10,
      spheres: { life: 5 },
      traits: { Dexterity: 5, Melee: 5, Wits: 4, Strength: 6 },
    },
  ],
])(
  'in %s, neither list offers a dot past a trait’s top, unless she is past it already',
  async (game, sheet) => {
    const table = await given({ type: 'character.create', id: 'top', name: 'Top', game, sheet })
    const { raises } = await table.view({ type: 'xp.prices', character: 'top' })
    for (const list of [await offers(table, 'top'), raises]) {
      const bought = list.map(({ on }) => on)
      expect(bought).toEqual(expect.arrayContaining(['Wits 5', 'Strength 7']))
      for (const past of ['Dexterity 6', 'Melee 6', 'Willpower 11', 'Life 6', 'Arete 11'])
        expect(bought).not.toContain(past)
    }
  },
)

test('a sheet as text speaks of sorcery only for a sorcerer', async () => {
  const textOf = async (circle: string) => {
    const sheet = { circle, intelligence: 2 }
    const table = await given({ type: 'character.create', id: 'one', name: 'One', game: 'exalted', sheet })
    return (await table.view({ type: 'sheet.text', character: 'one' })).lines.join('\n')
  }
  expect(await textOf('celestial')).toContain('Celestial Circle')
  expect(await textOf('none')).not.toMatch(/sorcery|Occult/)
  expect(await textOf('none')).toContain('Attributes: Intelligence 2')
})
