import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { bin } from '../../../support/program'
import { scratchPath } from '../../../support/scratch'

/** Makes the launcher take this Node for one that is too old, so that it starts the bundled one. */
const asOlderNode = `data:text/javascript,Object.defineProperty(process.versions, 'napi', { value: '9' })`

const launch = (...args: string[]) =>
  spawn(process.execPath, ['--import', asOlderNode, bin, ...args], {
    env: { ...process.env, SPELL_LEDGER_HOME: scratchPath('home') },
  })

test.skipIf(process.platform === 'win32')('a launcher that is killed takes its server with it', async () => {
  const launcher = launch('serve', '--no-open')
  const url = String(await once(launcher.stdout, 'data')).trim()
  expect((await fetch(url)).status).toBe(200)
  launcher.kill('SIGKILL')
  // The server holds the other end of this pipe for as long as it runs.
  await text(launcher.stderr)
  await expect(fetch(url)).rejects.toThrow()
})

test('a command that has finished does not wait for its launcher', async () => {
  expect(await once(launch('new', scratchPath()), 'exit')).toEqual([0, null])
})
