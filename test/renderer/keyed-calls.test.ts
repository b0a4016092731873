import { afterEach, expect, test, vi } from 'vitest'
import { sendKeyed } from '@renderer/host/keyed-calls'

/** A host that hears each call, and answers only when it is told to. */
function slowHost() {
  const heard = []
  const send = (json: string) =>
    new Promise((resolve) => heard.push({ ...JSON.parse(json), answer: () => resolve('{"ok":true}') }))
  vi.stubGlobal('window', { spellLedger: { send } })
  vi.stubGlobal('sessionStorage', {})
  vi.useFakeTimers()
  return heard
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('a command is sent once the one before is answered, or has long been waiting', async () => {
  const heard = slowHost()
  const typesHeardAfter = async (milliseconds: number) => {
    await vi.advanceTimersByTimeAsync(milliseconds)
    return heard.map(({ type }) => type)
  }
  for (const type of ['round.end', 'scene.end', 'story.end']) void sendKeyed({ type })
  expect(await typesHeardAfter(10)).toEqual(['round.end'])
  heard[0].answer()
  expect(await typesHeardAfter(10)).toEqual(['round.end', 'scene.end'])
  expect(await typesHeardAfter(1000)).toEqual(['round.end', 'scene.end', 'story.end'])
})
