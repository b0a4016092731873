import { expect, test } from 'vitest'
import { started } from '@renderer/features/items/editing/typed-item'
import { drafts } from '@renderer/forms/registry'
import { exalted } from '@renderer/games/exalted/game'
import { exalt, fight, item, legion, rai, tiger } from '../support/battle'
import { given } from '../support/table'

const tableAfter = async (...calls: object[]) => (await given(...calls)).view({ type: 'table.show' })

test('a new character starts as a Solar sorcerer, and a companion without motes or sorcery', async () => {
  const { characters } = await tableAfter(
    exalt('new', 'New', exalted.newSheet()),
    exalt('cat', 'Cat', exalted.newSheet(true)),
  )
  expect(characters[0]).toMatchObject({ personal: 13, peripheral: 33, sheet: { circle: 'terrestrial' } })
  expect(characters[1].sheet.circle).toBe('none')
  expect(characters[1].sheet.exalt).toBeUndefined()
})

test('a form starts a weapon at Melee, though a call that names no Ability means Brawl', async () => {
  const table = await tableAfter(rai(), item('fist', 'rai', 'weapon', 'Fist'))
  expect(table.characters[0].items[0].figures.ability).toBe('Brawl')
  expect(started(table, 'exalted', { kind: 'weapon' }).ability).toBe('Melee')
  expect(started(table, 'exalted', { kind: 'weapon', ability: 'Thrown' }).ability).toBe('Thrown')
  expect(started(table, 'exalted', { kind: 'charm' })).toEqual({ kind: 'charm' })
  const { draft } = drafts.open(table, { type: 'item.add', character: 'rai', kind: 'weapon' })
  expect(draft).toMatchObject({ kind: 'weapon', ability: 'Melee' })
})

test('an attack starts from her last target in this fight, until that one is down', async () => {
  const battle = [...tiger, legion(), rai(), fight({ tiger: 9, legion: 5, rai: 4 })]
  const targetAfter = async (...calls: object[]) =>
    (drafts.open(await tableAfter(...battle, ...calls), { type: 'attack.begin' }, 'tiger').draft as any)
      .defender
  expect(await targetAfter()).toBe('legion')
  drafts.remember(await tableAfter(...battle), { type: 'attack.begin', character: 'tiger', defender: 'rai' })
  expect(await targetAfter()).toBe('rai')
  expect(await targetAfter({ type: 'health.harm', character: 'rai', levels: 7, kind: 'lethal' })).toBe(
    'legion',
  )
  expect(await targetAfter({ type: 'fight.end', fight: 'f' })).toBe('legion')
})
