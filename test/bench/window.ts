import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { hosts } from '../e2e/harness/hosts'
import { middle, ms, report, times } from './measure'

const launches = 20
// Where there is no GPU, Electron's tries to start one would pad the empty window's time and flatter the ratio.
const switches = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`

/** One run of `probe.ts`: its result, and the milliseconds from starting Electron to its first usable frame. */
export async function runProbe(home: string, task: string, file: string[], onLine?: (line: string) => void) {
  const { path } = hosts.electron as { path: string }
  const began = Date.now()
  const child = spawn(path, [...switches, join(import.meta.dirname, 'probe.js'), ...file], {
    env: { ...process.env, SPELL_LEDGER_HOME: home, PROBE_TASK: task },
  })
  const [closed, errors] = [once(child, 'close'), text(child.stderr)]
  let outcome: { result: any; paintedAt: number }
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith('result ')) outcome = JSON.parse(line.slice(7))
    else onLine?.(line)
  }
  await closed
  if (!outcome) throw new Error(`The probe “${task}” failed:\n${await errors}`)
  return { result: outcome.result, taken: outcome.paintedAt - began }
}

/** What only the real window can show, at each size of campaign. */
export async function benchWindow(paths: string[], home: string) {
  const { electron } = hosts
  if ('missing' in electron) return console.error(`The window is not measured, because ${electron.missing}.`)

  const probe = (task: string, ...file: string[]) => runProbe(home, task, file)

  const starts = [['empty'], ...paths.map((path) => ['launch', path])]
  const taken = starts.map(() => [])
  for (let round = 0; round < launches; round++)
    for (const [index, [task, ...file]] of starts.entries())
      taken[index].push((await probe(task, ...file)).taken)
  const [empty, ...tables] = taken.map(middle)
  report(
    `Launch to a usable table, beside an empty window’s ${ms(empty)}`,
    tables.map((time) => times(time / empty)),
    'at most 1.5 ×',
    Math.max(...tables) <= 1.5 * empty,
  )

  const each = async (task: string) => {
    const results = []
    for (const path of paths) results.push((await probe(task, path)).result)
    return results
  }
  for (const [task, what] of Object.entries({ roll: 'a roll in the form', cast: 'a cast in quick entry' })) {
    const waits = (await each(task)).map(middle)
    report(`Enter to painted entry: ${what}`, waits.map(ms), 'under 50 ms', Math.max(...waits) < 50)
  }

  const peaks = await each('memory')
  const { result: least } = await probe('empty')
  report(
    `Peak memory through open, audit and export, beside an empty window’s ${megabytes(least)}`,
    peaks.map((peak) => `${megabytes(peak)} (${times(peak / least)})`),
    'at most 1.6 ×',
    Math.max(...peaks) <= 1.6 * least,
  )
}
