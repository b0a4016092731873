import { expect, test } from 'vitest'
import { describeResult } from '@renderer/components/finding/places'
import { ana, guards } from '../support/attacks'
import { given } from '../support/table'

test('items of one name are told apart by their owners', async () => {
  const club = (character: string) => ({ type: 'item.add', character, kind: 'gear', name: 'Club' })
  const played = await given(ana, guards(), club('guard-1'), club('guard-2'))
  const table = await played.view({ type: 'table.show' })
  const found = await played.view({ type: 'search.show', search: 'club' })
  expect(found.map((result) => describeResult(table, result)).sort()).toEqual([
    'Guard 1’s · Before night 1 · Day 0',
    'Guard 2’s · Before night 1 · Day 0',
  ])
})
