import { describe, expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { newTable } from './support/table'

const files = import.meta.glob<any[]>('./fixtures/scenarios/*.json', { eager: true, import: 'default' })

/** `{about, within}` matches a number that is near enough. */
const near = ({ about, within }) =>
  expect.toSatisfy((got) => typeof got === 'number' && Math.abs(got - about) <= within)

describe.each(Object.entries(files))('%s', (_, scenarios) => {
  test.each(scenarios)('$name', async ({ steps }) => {
    const table = await newTable()
    const entries = new Map()
    for (const written of steps) {
      const step = JSON.parse(
        JSON.stringify(written),
        (_, value) => entries.get(value) ?? (value?.within ? near(value) : value),
      )
      const reply = await table.send(step.call, step.seat)
      const wanted = step.refused
        ? { ok: false, error: { code: step.refused } }
        : { ok: true, view: step.expect ?? {} }
      expect(reply, JSON.stringify(step.call)).toMatchObject(wanted)
      for (const words of step.has ?? []) expect(JSON.stringify(reply)).toContain(words)
      for (const words of step.lacks ?? []) expect(JSON.stringify(reply)).not.toContain(words)
      if (step.knockOn) expect(reply.knockOn).toEqual(expect.arrayContaining(step.knockOn))
      if (step.as) entries.set(`$${step.as}`, reply.entry)
    }
    expect((await audit(table.path)).findings).toEqual([])
  })
})
