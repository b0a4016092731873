import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

/** The built command line. `npm test` builds it first. */
export const bin = resolve('bin/spell-ledger.js')

export function run(args: string[], input: string | Buffer = '', program = bin) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  })
  return { status, stdout, stderr }
}

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** Plays calls through `api`, as a bot would, and returns the replies. */
export function script(file: string, ...calls: object[]) {
  return jsonLines(run(['api', file], calls.map((call) => JSON.stringify(call)).join('\n')).stdout)
}
