import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, watch } from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bin, run, script } from '../../../support/program'
import { scratchPath } from '../../../support/scratch'

/** Starts a command, and presses Ctrl+C as soon as it makes anything in `folder`. */
async function interrupt(folder: string, args: string[], pressed = () => {}) {
  const watcher = watch(folder)
  onTestFinished(() => watcher.close())
  const child = spawn(process.execPath, [bin, ...args])
  const ended = once(child, 'exit')
  await once(watcher, 'change')
  child.kill('SIGINT')
  pressed()
  return ended
}

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  test('leaves no part of an export', async () => {
    const [file, out] = [scratchPath(), scratchPath('log.jsonl')]
    run(['new', file])
    // The lock keeps the export from finishing first.
    const lock = new Sqlite(file).exec('BEGIN EXCLUSIVE')
    const args = ['export', file, '--format', 'jsonl', '--out', out]
    const ended = await interrupt(dirname(out), args, () => lock.close())
    expect(ended).toEqual([null, 'SIGINT'])
    expect(readdirSync(dirname(out))).toEqual([])
  })

  test('leaves no part of an import', async () => {
    const [file, copy] = [scratchPath(), scratchPath()]
    const source = join(dirname(file), 'log.jsonl')
    run(['new', file])
    const rolls = Array(900).fill({ type: 'dice.roll', game: 'mage', pool: 3, difficulty: 6 })
    expect(script(file, ...rolls).at(-1)).toMatchObject({ entry: 900 })
    run(['export', file, '--format', 'jsonl', '--out', source])
    await interrupt(dirname(copy), ['import', copy, source])
    // On a busy machine the import may win the race, and a whole campaign is no leftover.
    expect(readdirSync(dirname(copy)).filter((name) => name !== 'table.campaign')).toEqual([])
  })
})
