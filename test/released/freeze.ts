import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { difference } from 'es-toolkit'
import { saveText } from '@main/exchange/exporting'
import { exportJsonl } from '@main/exchange/jsonl/jsonl-export'
import { registry, reads } from '@shared/contract'
import { GeneratedPlay, parts } from '../support/generated-play'
import { adjusts, beginsWard, mage, rolls } from '../support/mages'
import { png, unscaled } from '../support/pictures'
import { rarities } from './rarities'
import { Recorder } from './recorder'
import { setPieces } from './set-pieces'
import { callTypes, eventTypes, filesOf, releasedFolder } from './transcript'

// Records this version's fixtures in a new folder. It never overwrites: a release's fixtures are for good.

const [name, seed = 1] = process.argv.slice(2)
if (!name) throw new Error('Name the folder, as in: npm run freeze -- format-2')

const recorder = new Recorder()
const play = new GeneratedPlay(parts)
const choose = play.chooser(Number(seed))

/** Every correction, and each thing that any command may carry. */
async function correct() {
  const entry = async (call: object) => (await recorder.play(call)).entry
  await entry(mage('ash', 'Inès “Ash” 灰', { willpower: 1 }))
  const begun = await entry(
    beginsWard({ id: 'hatch', character: 'ash', note: 'Said aloud,\nthen =whispered' }),
  )
  await entry({ ...rolls(9, 8, 2), cast: 'hatch', willpower: true })
  const amend = { type: 'entry.amend', entry: begun, changes: { manner: 'witnessed' } }
  await recorder.play({ ...amend, preview: true, compare: true })
  await entry(amend)
  const orphaning = await entry({ type: 'entry.undo', entry: begun })
  await entry({ type: 'entry.undo', entry: orphaning })
  const command = adjusts('willpower', -1, 'ash')
  await entry({ type: 'entry.insert', before: begun, command, override: 'She had spent it' })
  await entry({ type: 'entry.rule', entry: begun + 1, ruling: 'It stands' })
  await entry({ ...command, override: 'Past her last point' })
  const secret = { ...adjusts('paradox', 2, 'ash'), secret: true, key: 'once' }
  await entry({ type: 'entry.reveal', entry: await entry(secret) })
  await recorder.play(secret)
  await recorder.send({ ...adjusts('xp', 1), ifHead: 1 })
  await entry({ type: 'dice.roll', game: 'exalted', pool: 5, secret: true })
  await entry({ type: 'entry.undo', entry: await entry(adjusts('xp', 1)) })
}

const map = png('A map')

/** A handout with a picture, and a trait that is respelt after an entry has named it. */
async function keepBinder() {
  await recorder.addPicture(map)
  const text = `The way to [[Ana]].\n\n![A map](picture:${unscaled(map).digest})`
  await recorder.play({ type: 'page.add', id: 'map', title: 'The map', text })
  await recorder.play({ type: 'page.share', page: 'map' })
  const { entry } = await recorder.play(mage('fen', 'Fen', { traits: { Ocult: 2 } }))
  await recorder.play({ type: 'dice.roll', game: 'mage', character: 'fen', traits: ['Ocult'] })
  await recorder.play({
    type: 'entry.amend',
    entry,
    changes: { sheet: { traits: { Ocult: null, Occult: 2 } } },
  })
}

/** A player's own entries: one that is asked of her, one under a key, and one that breaks a rule unknown to her. */
async function playAtSeat() {
  const roll = { type: 'dice.roll', game: 'mage', character: 'pipit', traits: ['Wits'] }
  await recorder.play(mage('pipit', 'Pipit', { player: 'Robin', willpower: 1, traits: { Wits: 3 } }))
  await recorder.play({ ...mage('shade', 'Shade'), npc: true, hideNumbers: true })
  await recorder.play({
    type: 'roll.ask',
    id: 'listen',
    game: 'mage',
    characters: ['pipit'],
    traits: ['Wits'],
  })
  await recorder.play({ type: 'dice.roll', character: 'pipit', asked: 'listen' }, 'Robin')
  await recorder.play({ ...roll, key: 'once' }, 'Robin')
  await recorder.play({ ...adjusts('willpower', -1, 'pipit'), secret: true })
  await recorder.play({ ...roll, willpower: true }, 'Robin')
  await recorder.send({ ...roll, character: 'ash' }, 'Robin')
}

const unusedCalls = () =>
  difference(
    callTypes,
    recorder.transcript.flatMap(({ call, reply }) => (reply.ok ? call.type : [])),
  )

/** Generated play, until every command has been accepted and every event written. */
async function playEverything() {
  const wanted = () => unusedCalls().filter((type) => registry.rulebook.commands.has(type))
  const missing = () => [...wanted(), ...difference(eventTypes, recorder.eventTypes)]
  for (let turn = 0; missing().length > 0; turn++) {
    if (turn === 400)
      throw new Error(
        `Generated play never reached ${missing().join(', ')}. Give another seed, or add to rarities.ts.`,
      )
    const command = play.command(
      choose,
      wanted().length > 0 && turn % 4 ? choose.one(...wanted()) : undefined,
    )
    if (choose.oneIn(3)) command.override = 'For the story'
    if ((await recorder.send(command)).ok) play.accepted(command)
  }
}

const anyOf = (type: string) =>
  choose.one(...recorder.transcript.filter(({ call, reply }) => call.type === type && reply.ok)).call
const fieldsOf = (type: string, ...names: string[]) => {
  const call = anyOf(type)
  return Object.fromEntries(names.map((name) => [name, call[name]]))
}
const castFields = () => fieldsOf('cast.begin', 'character', 'spheres', 'manner', 'targets', 'modifiers')
const workingFields = () => fieldsOf('working.begin', 'character', 'circle', 'ambition', 'finesse', 'means')

/** The fields of each read that needs some. */
const questions: Record<string, () => object> = {
  'log.show': () => ({ limit: 5 }),
  'log.changes': () => ({ since: anyOf('entry.amend').entry, limit: 5 }),
  'secrecy.plan': () => ({ command: { type: 'backlash.roll', character: 'ana' } }),
  'headings.show': () => ({ kind: 'scene.end' }),
  'entry.show': () => ({ entry: anyOf('entry.amend').entry }),
  'pool.explain': () => ({ character: 'ash', pool: 'paradox' }),
  'health.explain': () => fieldsOf('health.harm', 'character'),
  'pool.chart': () => ({ character: 'ana', pool: 'willpower' }),
  'quick.read': () => ({ line: 'ana forces 3 "Ward the door" 7 4 0' }),
  'sheet.text': () => ({ character: 'ana' }),
  'xp.offers': () => ({ character: 'ana' }),
  'downtime.next': () => ({ until: 10_000 }),
  'odds.roll': () => ({ game: 'mage', pool: 5, difficulty: 7 }),
  'roll.plan': () => ({ game: 'mage', character: 'ana', traits: ['Arete', 'Occult'], dice: [7, 1] }),
  'cast.plan': castFields,
  'odds.cast': castFields,
  'cast.next': () => fieldsOf('cast.roll', 'cast'),
  'counter.plan': () => ({ call: 'cast.counter', ...fieldsOf('cast.counter', 'character', 'cast') }),
  'backlash.plan': () => ({ character: 'ana' }),
  'spell.plan': () => fieldsOf('spell.begin', 'character', 'name', 'motes'),
  'spell.next': () => fieldsOf('spell.shape', 'spell'),
  'distortion.next': () => fieldsOf('distortion.roll', 'distortion'),
  'working.plan': workingFields,
  'odds.working': workingFields,
  'working.next': () => fieldsOf('working.roll', 'working'),
  'contest.plan': () => fieldsOf('contest.roll', 'sides'),
  'item.explain': () => fieldsOf('item.use', 'item'),
  'health.plan': () => ({ from: 'arc' }),
  'rest.plan': () => ({ days: 3 }),
  'sheet.tally': () => ({ character: 'ana' }),
  'xp.prices': () => ({ character: 'ana' }),
  'task.plan': () => fieldsOf('task.roll', 'task'),
  'attack.plan': () => ({ step: 'begin', character: 'gil', defender: 'hana' }),
  'page.versions': () => ({ page: 'map' }),
  'picture.show': () => ({ picture: `picture:${unscaled(map).digest}` }),
  'search.show': () => ({ search: 'map' }),
  'mentions.show': () => ({ id: 'ana' }),
  'links.resolve': () => ({ names: ['Ana', 'The map'] }),
  'odds.contest': () => fieldsOf('contest.roll', 'sides'),
}

/** Every read, at the newest moment that can answer it; then every subject, and the whole ledger. */
async function readEverything() {
  for (const type of reads.keys()) {
    const call = { type, ...questions[type]?.() }
    let at = recorder.head
    while (at > 0 && !(await recorder.peek({ ...call, at })).ok) at--
    await recorder.play({ ...call, at })
  }
  const ids = recorder.transcript.flatMap(({ reply }) => (reply.entry && reply.view.id) ?? [])
  for (const id of new Set(ids)) await recorder.send({ type: 'show', id })
  for (const call of [
    { type: 'log.show', limit: 1000 },
    { type: 'log.show', search: 'ines' },
    { type: 'log.show', character: 'ash', audience: 'players' },
    { type: 'table.show', audience: 'players' },
    { type: 'show', id: 'ash', at: anyOf('entry.amend').entry + 1, as: 'recorded' },
  ])
    await recorder.play(call)
  await recorder.play({ type: 'show', id: 'pipit' }, 'Robin')
}

const scratch = mkdtempSync(join(tmpdir(), 'spell-ledger-freeze-'))
const made = filesOf(scratch).campaign
await recorder.begin(made)
for (const call of play.setup) await recorder.play(call)
await keepBinder()
await correct()
await playAtSeat()
for (const call of rarities) await recorder.play(call)
for (const call of setPieces) await recorder.play(typeof call === 'function' ? call(recorder.head) : call)
await playEverything()
await readEverything()
await recorder.campaign.close()

const folder = join(releasedFolder, name)
const files = filesOf(folder)
mkdirSync(folder)
copyFileSync(made, files.campaign)
await saveText(files.jsonl, exportJsonl(made, console.error))
writeFileSync(
  files.transcript,
  recorder.transcript.map((exchange) => `${JSON.stringify(exchange)}\n`).join(''),
)
rmSync(scratch, { recursive: true })
