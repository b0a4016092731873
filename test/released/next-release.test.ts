import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { beforeAll, describe, expect, test } from 'vitest'
import { migrations } from '@main/store/file/migrations'
import { adjusts, ana, beginsWard, rolls } from '../support/mages'
import { jsonLines, run } from '../support/program'
import { scratchPath } from '../support/scratch'
import { given } from '../support/table'
import { differences } from './alike'
import { buildNextRelease, nextRevision } from './next-release'
import { readReleases } from './transcript'

let program: string
beforeAll(async () => void (program = await buildNextRelease()))

const next = (args: string[], input?: string) => run(args, input, program)
const nextPlays = (path: string, ...calls: object[]) =>
  jsonLines(next(['api', path], calls.map((call) => JSON.stringify(call)).join('\n')).stdout)
const expectClean = (path: string, ...options: string[]) =>
  expect(next(['verify', path, ...options])).toMatchObject({ status: 0, stderr: '' })

describe.each(readReleases())(
  'the next release, with the campaign of $name',
  ({ files, exported, transcript }) => {
    const { seal } = exported.at(-1)
    function copy() {
      const path = scratchPath()
      copyFileSync(files.campaign, path)
      return path
    }

    test('audits it clean, and shows each subject with the same numbers', () => {
      const path = copy()
      expectClean(path, '--seal', seal)
      const shown = transcript.filter(({ call, seat }) => !seat && call.type === 'show')
      const replies = nextPlays(path, ...shown.map(({ call }) => call))
      expect(shown.flatMap(({ reply }, index) => differences(replies[index], reply))).toEqual([])
      expectClean(path, '--seal', seal)
    })

    test('corrects it from its start, and no other entry changes', () => {
      const path = copy()
      const note = { type: 'entry.insert', before: 1, command: { type: 'note.add', text: 'Before it all' } }
      const [inserted] = nextPlays(path, note)
      const replies = nextPlays(
        path,
        { type: 'entry.undo', entry: inserted.entry },
        { type: 'entry.amend', entry: 1, changes: { note: 'Checked' } },
      )
      expect([inserted, ...replies].map(({ knockOn }) => knockOn)).toEqual([[], [], []])
      const rewritten = jsonLines(next(['export', path, '--format', 'jsonl']).stdout).slice(
        exported.length - 1,
        -1,
      )
      expect(rewritten.map(({ events }) => [...new Set(events.map((row) => row.forEntry))])).toEqual([
        [inserted.entry],
        [inserted.entry],
        [1],
      ])
      expectClean(path, '--seal', seal)
    })

    test('imports its jsonl, and keeps the seal', () => {
      const path = scratchPath()
      expect(next(['import', path, files.jsonl]).status).toBe(0)
      expectClean(path, '--seal', seal)
    })
  },
)

describe('the next release, with a campaign of today’s', () => {
  const bolt = {
    type: 'cast.begin',
    character: 'ana',
    effect: 'Bolt',
    spheres: { forces: 3 },
    manner: 'vulgar',
    damage: true,
    roll: { dice: [9, 9, 2] },
  }
  const rote = { name: 'A rote with a long name', spheres: { forces: 1 } }

  async function campaign() {
    const table = await given(
      ana,
      { ...bolt, id: 'old' },
      beginsWard({ needed: 2 }),
      { type: 'character.edit', character: 'ana', sheet: { rotes: [rote] } },
      { type: 'entry.amend', entry: 3, changes: { effect: 'Ward the cellar door' } },
      { ...adjusts('xp', 1), key: 'once' },
    )
    return table.path
  }

  test('applies its fixes to its own entries only, whenever the cast began', async () => {
    const path = await campaign()
    const [old, begunBefore, fresh, amended, stillOld] = nextPlays(
      path,
      { type: 'show', id: 'old' },
      rolls(9, 9, 2),
      bolt,
      { type: 'entry.amend', entry: 2, changes: { roll: { dice: [9, 9, 9] } } },
      { type: 'show', id: 'old' },
    )
    // Damage is 2 a success and 1 for Forces, and the fix makes that 3 a success.
    expect(old.view).toMatchObject({ paradox: 1, damage: 5 })
    expect(begunBefore.view).toMatchObject({ paradox: 2 })
    expect(fresh.view).toMatchObject({ paradox: 2, damage: 7 })
    expect(amended.knockOn).toEqual([])
    expect(stillOld.view).toMatchObject({ paradox: 1, damage: 7 })
    expectClean(path)
  })

  test('gives old data its new defaults, and holds only new input to its limits', async () => {
    const path = await campaign()
    const replies = nextPlays(
      path,
      { type: 'character.edit', character: 'ana', sheet: { avatar: 2 } },
      { type: 'entry.amend', entry: 3, changes: { needed: 3 } },
      { type: 'entry.amend', entry: 1, changes: { sheet: { quintessence: 1 } } },
      { type: 'entry.amend', entry: 3, changes: { effect: 'Ward the attic door' } },
      { type: 'character.edit', character: 'ana', sheet: { arete: 4 } },
    )
    expect(replies[0].view.sheet).toMatchObject({
      arete: 3,
      quiet: 2,
      rotes: [{ ...rote, practised: false }],
    })
    expect(replies.map(({ error }) => error?.code)).toEqual([
      undefined,
      undefined,
      undefined,
      'input',
      'input',
    ])
    expectClean(path)
  })

  test('is refused by today’s, by its format or by its revision alone, and nothing is touched', async () => {
    const path = await campaign()
    nextPlays(path, adjusts('xp', 1))
    const expectRefused = (why: string) => {
      const before = readFileSync(path)
      for (const command of ['api', 'show', 'verify'])
        expect(run([command, path])).toMatchObject({ status: 1, stderr: expect.stringContaining(why) })
      expect(readFileSync(path).equals(before)).toBe(true)
    }
    expectRefused(`newer Spell Ledger (file format ${migrations.length + 1}`)

    const exported = scratchPath('next.jsonl')
    writeFileSync(exported, next(['export', path, '--format', 'jsonl']).stdout)
    expect(run(['import', scratchPath(), exported]).stderr).toContain('newer Spell Ledger')

    new Sqlite(path).exec(`PRAGMA user_version = ${migrations.length}`).close()
    expectRefused(`newer Spell Ledger (rules revision ${nextRevision}`)
  })
})
