import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { version } from '../../../../package.json'
import { adjusts, ana, beginsWard, rolls } from '../../../support/mages'
import { bin, jsonLines, run, script } from '../../../support/program'
import { scratchPath } from '../../../support/scratch'
import { given } from '../../../support/table'

test('--version and --help', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('verify') })
})

test.each([[['api']], [['log', 'x.campaign', '--loud']], [['serve', '--port', 'ten']], [['frobnicate']]])(
  '%j is wrong usage',
  (args) => {
    expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.not.stringContaining('    at ') })
  },
)

test('new never overwrites', () => {
  const path = scratchPath()
  writeFileSync(path, 'mine')
  expect(run(['new', path])).toMatchObject({ status: 1, stderr: '“table.campaign” already exists.\n' })
  expect(readFileSync(path, 'utf8')).toBe('mine')
})

test.each(['api', 'log', 'show', 'verify', 'serve'])(
  '%s names a missing file, and does not make it',
  (command) => {
    const path = scratchPath()
    expect(run([command, path])).toEqual({
      status: 1,
      stdout: '',
      stderr: '“table.campaign” does not exist.\n',
    })
    expect(existsSync(path)).toBe(false)
  },
)

test('api answers each line, skips blank ones, and goes on after bad ones', () => {
  const path = scratchPath()
  run(['new', path])
  const input = Buffer.concat([
    Buffer.from(`\uFEFF${JSON.stringify(ana)}\r\n \r\n{oops\n${'x'.repeat(1_100_000)}\n`),
    Buffer.from([0x22, 0xff, 0x22, 0x0a]),
    Buffer.from(JSON.stringify(adjusts('xp', 2))),
  ])
  const { status, stdout } = run(['api', path], input)
  const messages = ['not JSON', '1 MB', 'UTF-8'].map((cause) => ({
    error: { code: 'input', message: expect.stringContaining(cause) },
  }))
  expect(jsonLines(stdout)).toMatchObject([{ entry: 1 }, ...messages, { entry: 2, view: { xp: 2 } }])
  expect(status).toBe(0)
})

test('log and show read as text or JSON, with filters and at any entry', async () => {
  const { path } = await given(
    ana,
    beginsWard({ effect: 'Ward \u001b[31mthe door' }),
    rolls(7, 2, 2),
    adjusts('xp', 2),
  )
  expect(run(['log', path, '--kind', 'cast.roll']).stdout).toBe(
    '    3  Ana completes Ward  [31mthe door and takes 1 Paradox. [7 2 2] at 7 → Succeeded, +1 Paradox\n',
  )
  expect(
    JSON.parse(run(['log', path, '--json', '--character', 'ANA', '--at', '2']).stdout).map(
      ({ entry }) => entry,
    ),
  ).toEqual([1, 2])
  expect(run(['show', path]).stdout).toContain('Willpower 5 of 5, Quintessence 0, Paradox 1, XP 2')
  expect(JSON.parse(run(['show', path, 'ana', '--json', '--at', '2']).stdout)).toMatchObject({ paradox: 0 })
  expect(JSON.parse(run(['show', path, '--json', '--outcome', 'succeeded']).stdout)).toMatchObject([
    { id: 'ward' },
  ])
  expect(run(['show', path, 'nobody'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nobody'),
  })
  expect(run(['log', path, '--night', 'never'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never'),
  })
})

test('verify exits 1 and names the first bad entry', async () => {
  const { path } = await given(ana, adjusts('xp', 2))
  expect(run(['verify', path])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Seal: 2(-[0-9a-f]{4}){5}\n/),
  })
  new Sqlite(path)
    .exec(`DROP TRIGGER events_no_update; UPDATE events SET data = replace(data, '"by":2', '"by":9')`)
    .close()
  expect(run(['verify', path])).toMatchObject({ status: 1, stderr: expect.stringContaining('Entry 2 ') })
})

/** Starts a command that goes on to serve the app, and waits for its address. */
async function serving(args: string[], variables: NodeJS.ProcessEnv) {
  const { DISPLAY, WAYLAND_DISPLAY, BROWSER, ...env } = process.env
  const child = spawn(process.execPath, [bin, ...args], {
    env: { ...env, SPELL_LEDGER_HOME: scratchPath('home'), ...variables },
  })
  onTestFinished(() => void child.kill())
  const [url] = await once(child.stdout, 'data')
  return { child, url: new URL(String(url)) }
}

describe.runIf(process.platform === 'linux')('where no window can open', () => {
  test('for want of a display, it says so in one line, and serves the app', async () => {
    const { path } = await given(ana)
    const { child, url } = await serving([path], {})
    const [said] = await once(child.stderr, 'data')
    expect(String(said)).toMatch(/^No window can open, because there is no display\..*\n$/)
    expect(await (await fetch(url)).text()).toContain('<title>Spell Ledger</title>')
    expect(script(path, adjusts('xp', 1))).toMatchObject([{ entry: 2 }])
  })

  test.each([
    ['ELECTRON_OVERRIDE_DIST_PATH names a folder with no Electron', undefined],
    ['Electron stopped as it started (exit 3)', 0o755],
    ['Electron could not be started', 0o644],
  ])('because %s, it says so', async (cause, mode) => {
    const folder = dirname(scratchPath())
    if (mode) writeFileSync(join(folder, 'electron'), '#!/bin/sh\nexit 3\n', { mode })
    // Nothing connects to this display: Electron is a stand-in, and with this PATH no browser is found.
    const { child } = await serving([], {
      WAYLAND_DISPLAY: 'none',
      PATH: folder,
      ELECTRON_OVERRIDE_DIST_PATH: folder,
    })
    const [said] = await once(child.stderr, 'data')
    expect(String(said)).toContain(`No window can open, because ${cause}`)
  })
})

test.skipIf(process.platform === 'win32')('serve, when stopped, leaves no copy of an upload', async () => {
  const TMPDIR = scratchPath('tmp')
  mkdirSync(TMPDIR)
  const { child, url } = await serving(['serve', '--no-open'], { TMPDIR })
  url.pathname = '/call'
  const body = JSON.stringify({ type: 'files.upload', offset: 0, size: 9, data: btoa('name,game') })
  expect(await (await fetch(url, { method: 'POST', body })).json()).toMatchObject({ ok: true })
  expect(readdirSync(TMPDIR)).toHaveLength(1)
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT'])
  expect(readdirSync(TMPDIR)).toEqual([])
})
