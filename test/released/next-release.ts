import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'vite'
import { alias, define } from '../../electron.vite.config'

type Edit = [file: string, from: string | RegExp, to: string]

/** Far enough ahead that no real fix has it. */
export const nextRevision = 90

/** A pretend next release, as edits to today's source: each kind of change that a release may make, made as the manual says. */
const edits: Edit[] = [
  // It rewords a label and a reason, and itemises a sum differently.
  ['src-shared/games/mage/paradox/paradox.ts', "'Vulgar magic'", "'Blatant magic'"],
  ['src-shared/games/mage/casting/casting.ts', "'A cast ended'", "'The price of a cast'"],
  [
    'src-shared/games/mage/design/intent.ts',
    "term('Potency', potency)",
    "term('Potency', potency - 1), term('At least', 1)",
  ],
  ['src-shared/games/mage/casting/cast-lines.ts', "'begins'", "'sets about'"],

  // It adds a field to a game's running state, a sheet, a rote, a subject and a command.
  ['src-shared/games/mage/sheet.ts', "backlash: 'none',", '$& resonance: 0,'],
  ['src-shared/games/mage/sheet.ts', 'permanentParadox: count,', '$& quiet: whole(0).default(2),'],
  ['src-shared/games/mage/design/design.ts', 'threshold: count,', '$& practised: flag,'],
  ['src-shared/games/mage/casting/cast-events.ts', 'unravelled: 0,', '$& echoes: 0,'],

  // It changes the shape of an event, and of a command.
  [
    'src-shared/games/mage/casting/cast-events.ts',
    /\(world, \{ cast, status, lost \}\) =>[^]*?\n\)/,
    `(world, { cast, status, cost }) =>
      world.update(casts, cast, ({ successes }) => ({ status, rescued: true, successes: successes - cost })),
    { upcasters: { 2: ({ lost, ...rescued }) => ({ ...rescued, cost: lost }) } })`,
  ],
  ['src-shared/games/mage/casting/casting.ts', 'lost: cast.successes', 'cost: cast.successes'],
  ['src-shared/table/base/rolls/rolls.ts', 'meaning:', 'upcasters: { 9: (roll) => roll }, meaning:'],
  [
    'src-shared/games/exalted/workings/working-changes.ts',
    'fields: { working: id, to: finesse },',
    `fields: { working: id, finesse },
    upcasters: { ${nextRevision}: ({ to, ...command }) => ({ ...command, finesse: to }) },`,
  ],
  [
    'src-shared/games/exalted/workings/working-changes.ts',
    /\{ (working|working: id), to \}(?=, telling|\) \{)/g,
    '{ $1, finesse: to }',
  ],

  // It tightens limits, past what the campaigns hold.
  ['src-shared/ledger/input/limits.ts', 'nameCharacters: 200', 'nameCharacters: 12'],
  ['src-shared/games/mage/sheet.ts', 'arete: rating', 'arete: whole(0, 2)'],

  // It mends a rule that decides an entry, and one whose figure is worked out on reading.
  [
    'src-shared/games/mage/rules.ts',
    'export const fixes = {',
    `$& dearerParadox: { revision: ${nextRevision} }, harderBlows: { revision: ${nextRevision} },`,
  ],
  [
    'src-shared/games/mage/paradox/paradox.ts',
    "'Blatant magic', 1",
    "'Blatant magic', rules.dearerParadox ? 2 : 1",
  ],
  ['src-shared/games/mage/results/results.ts', /^/, "import { readRules } from '../rules'\n"],
  [
    'src-shared/games/mage/results/results.ts',
    '2 * successes',
    '(readRules(cast.rules, cast.settledUnder).harderBlows ? 3 : 2) * successes',
  ],

  ['src-main/store/file/migrations.ts', '.map((name) => files[name] as string)', "$&.concat('')"],
]

function edited(file: string) {
  return edits
    .filter(([path]) => resolve(path) === resolve(file))
    .reduce(
      (source, [path, from, to]) => {
        const result = source.replace(from, to)
        if (result === source)
          throw new Error(`${path} no longer holds ${from}. Make a like change in next-release.ts.`)
        return result
      },
      readFileSync(file, 'utf8'),
    )
}

/** Builds its command line, and returns that program's path. */
export async function buildNextRelease() {
  const sources = new Map(edits.map(([file]) => [resolve(file), edited(file)]))
  await build({
    configFile: false,
    logLevel: 'error',
    define: { FOLD_VERSION: define.FOLD_VERSION + 1, WORDING_VERSION: define.WORDING_VERSION + 1 },
    resolve: { alias },
    plugins: [{ name: 'next-release', enforce: 'pre', load: (id) => sources.get(resolve(id)) }],
    ssr: { noExternal: true, external: ['better-sqlite3', 'electron', 'open', '@discordjs/ws'] },
    build: {
      ssr: true,
      outDir: 'dist/next-release',
      rolldownOptions: {
        input: {
          main: 'src-main/hosts/cli/main.ts',
          'picture-worker': 'src-main/pictures/picture.worker.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  })
  return resolve('dist/next-release/main.js')
}
