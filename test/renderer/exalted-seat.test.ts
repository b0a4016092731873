import { expect, test, vi } from 'vitest'
import { exalted } from '@renderer/games/exalted/seat/game'
import { fightOf } from '../support/fighters'
import { sorcerer } from '../support/sorcerers'
import { given } from '../support/table'

vi.mock('@renderer/players/link/table', () => ({}))
vi.mock('@renderer/players/link/connection', () => ({}))
vi.mock('@renderer/players/link/transport', () => ({}))

async function seated(sheet: object, ...calls: object[]) {
  const table = await (await given(sorcerer('jade', sheet), ...calls)).view({ type: 'table.show' })
  return { table, jade: table.characters[0] }
}

test.each([
  [[], 'Solar · 20 XP to spend'],
  [[fightOf({ jade: 7 })], 'Solar · Initiative 7'],
  [[fightOf({ jade: 0 })], 'Solar · Initiative 0'],
])('a phone shows her Initiative while she fights: %#', async (calls, caption) => {
  const { table, jade } = await seated({ exalt: 'solar' }, ...calls)
  expect(exalted.caption(jade, table)).toBe(caption)
})

test.each([
  [{ circle: 'none' }, false],
  [{ circle: 'none', spells: ['Cirrus Skiff'] }, true],
  [{ circle: 'terrestrial' }, true],
])('a phone has the Shape tab only for someone with sorcery: %j', async (sheet, isShown) => {
  const { table, jade } = await seated(sheet)
  expect(exalted.main.isShown(table, jade)).toBe(isShown)
})
