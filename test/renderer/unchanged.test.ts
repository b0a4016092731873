import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepingUnchanged } from '@renderer/drafts/unchanged'

const table = (head, ...entries) => ({
  head,
  scene: { name: 'Docks' },
  lines: entries.map((entry) => ({ entry })),
})

test('what an entry left alone keeps its object, even where it has moved up a list', () => {
  const drawn = table(2, 1, 2)
  const next = keepingUnchanged(drawn, table(3, 2, 3))
  expect(next).toEqual(table(3, 2, 3))
  expect(next.scene).toBe(drawn.scene)
  expect(next.lines[0]).toBe(drawn.lines[1])
  expect(keepingUnchanged(drawn, table(2, 1, 2))).toBe(drawn)
})

test('the result is always the fresh JSON, in its order, whatever the user has named things', () => {
  const name = fc.constantFrom('a', 'b', '__proto__', 'constructor')
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 'a', null),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.array(fc.tuple(name, tie('json')), { maxLength: 3 }).map(Object.fromEntries),
    ),
  }))
  fc.assert(
    fc.property(json, json, (drawn, fresh) => {
      expect(JSON.stringify(keepingUnchanged(drawn, fresh))).toBe(JSON.stringify(fresh))
    }),
    { seed: 1, numRuns: 500 },
  )
})
