import { expect, test } from 'vitest'
import { CallQueue } from '@main/seats/call-queue'

test('reads are answered while a write waits, and writes keep their order', async () => {
  const queue = new CallQueue()
  const correction = Promise.withResolvers<undefined>()
  const written: string[] = []
  const writes = [
    queue.run('Priya', 'write', () => correction.promise.then(() => written.push('first'))),
    queue.run('Sam', 'write', async () => written.push('second')),
  ]
  for (const who of ['Priya', 'Lee']) expect(await queue.run(who, 'read', async () => who)).toBe(who)
  expect(written).toEqual([])
  correction.resolve(undefined)
  await Promise.all(writes)
  expect(written).toEqual(['first', 'second'])
})
