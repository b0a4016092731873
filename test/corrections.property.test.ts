import Sqlite from 'better-sqlite3'
import { omit, pick, without } from 'es-toolkit'
import fc from 'fast-check'
import { apply } from 'json-merge-patch'
import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { allLines } from '@main/store/projections/lines/scope'
import { rebuildProjections } from '@main/store/upgrading'
import { registry } from '@shared/contract'
import { Chooser } from './support/chooser'
import { GeneratedPlay, parts } from './support/generated-play'
import { numbersIn, renaming } from './support/renaming'
import { newTable, reopen, type Table } from './support/table'

/** The timeline as the design describes it, kept by plain list operations and none of the ledger's code. */
class Model {
  private readonly played: { entry: number; command: any }[] = []
  private readonly marks: { entry: number; target: number; changes?: object }[] = []
  private readonly roots = new Map<number, number>()
  private readonly undone = new Set<number>()

  play(entry: number, command: object, before?: number) {
    const index = this.played.findIndex((item) => item.entry === before)
    this.played.splice(index < 0 ? this.played.length : index, 0, { entry, command })
  }

  /** Without `changes`, it is a reveal. */
  mark(entry: number, target: number, changes?: object) {
    this.marks.push({ entry, target, changes })
  }

  undo(entry: number, target: number) {
    const root = this.roots.get(target) ?? target
    this.roots.set(entry, root)
    if (!this.undone.delete(root)) this.undone.add(root)
  }

  typeOf(entry: number) {
    return this.played.find((item) => item.entry === entry)?.command.type
  }

  timeline() {
    const inForce = ({ entry }) => !this.undone.has(entry)
    return this.played.filter(inForce).map(({ entry, command }) => {
      const marks = this.marks.filter((mark) => mark.target === entry && inForce(mark))
      const amended = marks.reduce(
        (now, { changes }) => apply(now, structuredClone(changes ?? {})),
        structuredClone(command),
      )
      return {
        entry,
        isAmended: marks.some(({ changes }) => changes),
        command: marks.some(({ changes }) => !changes) ? { ...amended, secret: false } : amended,
      }
    })
  }
}

/** Everything that either audience can see, apart from what belongs to the log rather than to the table. */
async function stateOf(table: Table, ids: string[], viewpoint = {}) {
  const state = {}
  for (const audience of ['storyteller', 'players']) {
    const { campaign, characters, night, pending } = await table.view({
      type: 'table.show',
      audience,
      ...viewpoint,
    })
    state[audience] = { campaign, characters, night, pending: pending.filter((item) => !item.entry) }
    for (const id of ids) {
      const { view } = await table.send({ type: 'show', id, audience, ...viewpoint })
      if (view) state[audience][id] = view
    }
  }
  return state
}

/** The command as the log keeps it, with the dice that the app rolled and what it meant. */
const commandOf = async (table: Table, entry: number) =>
  (await table.view({ type: 'entry.show', entry })).command

const ledgersOf = (table: Table) =>
  Promise.all(['storyteller', 'players'].map((audience) => table.view({ type: 'log.show', audience })))

function lookupsOf({ campaign: { store } }: Table) {
  const rowsOf = (source: string) => store.connection.sql<any>(source).all()
  return store.read(({ lookups, timeline }) => {
    lookups.showTail(timeline)
    return {
      lines: rowsOf(`SELECT * FROM ${allLines} ORDER BY id`).map((row) => omit(row, ['reads'])),
      archive: rowsOf('SELECT * FROM archive').map((row) => ({ ...row, cell: JSON.parse(row.cell) })),
      listings: rowsOf('SELECT * FROM listings'),
      veils: rowsOf('SELECT * FROM veils'),
    }
  })
}

const kinds = fc.oneof(
  { arbitrary: fc.constant('play'), weight: 12 },
  { arbitrary: fc.constantFrom('undo', 'amend', 'insert', 'redo'), weight: 7 },
  { arbitrary: fc.constantFrom('rule', 'reveal'), weight: 1 },
)
const steps = fc.array(fc.record({ kind: kinds, seed: fc.nat() }), { minLength: 50, maxLength: 90 })

async function take(
  { kind, seed },
  head: number,
  table: Table,
  play: GeneratedPlay,
  model: Model,
  undos: number[],
) {
  const choose = play.chooser(seed)
  const target = choose.oneIn(2)
    ? choose.int(Math.max(1, head - 8), head)
    : choose.int(choose.oneIn(6) ? 1 : Math.min(head, play.setup.length + 1), head)
  const override = choose.oneIn(3) ? 'Allowed' : undefined
  if (kind === 'play' || kind === 'insert') {
    const command = { ...play.command(choose), secret: choose.oneIn(15) || undefined, override }
    const { entry } = await table.send(
      kind === 'play' ? command : { type: 'entry.insert', before: target, command },
    )
    if (!entry) return
    play.accepted(command)
    model.play(entry, await commandOf(table, entry), kind === 'insert' ? target : undefined)
    return entry
  }
  /** Every other one follows its preview, as in the window. */
  async function correct(call: object) {
    if (head % 2 === 0) await table.send({ ...call, override: 'Previewed', preview: true, compare: true })
    return table.send(call)
  }
  if (kind === 'amend') {
    if (!play.moves[model.typeOf(target)]) return
    const { id, type, ...fields } = play.command(choose, model.typeOf(target))
    const changes = Object.fromEntries(Object.entries(fields).filter(() => choose.oneIn(2)))
    const { entry } = await correct({ type: 'entry.amend', entry: target, changes, override })
    if (entry) model.mark(entry, target, changes)
    return entry
  }
  if (kind === 'rule')
    return (await table.send({ type: 'entry.rule', entry: target, ruling: 'It stands' })).entry
  if (kind === 'reveal') {
    const { entry } = await table.send({ type: 'entry.reveal', entry: target })
    if (entry) model.mark(entry, target)
    return entry
  }
  const undone = kind === 'redo' && undos.length > 0 ? choose.one(...undos) : target
  const { entry } = await correct({ type: 'entry.undo', entry: undone })
  if (!entry) return
  model.undo(entry, undone)
  undos.push(entry)
  return entry
}

/** The fields in which a command records what it meant. */
const recordsOf = ({ type }) => Object.keys(registry.rulebook.command(type).meant ?? {})

/** So that every run has a rote and a counter to rename, and entries that use the counter. */
const named = [
  { type: 'character.edit', character: 'ana', sheet: { rotes: [{ name: 'Spark', spheres: { forces: 2 } }] } },
  { type: 'pool.define', character: 'ben', pool: 'Tass', start: 2, max: 4 },
  { type: 'pool.adjust', character: 'ben', pool: 'Tass', by: 3, override: 'A windfall' },
]

/** How each entry of the timeline came out, and the table's numbers. */
async function outcomesOf(table: Table, model: Model, ids: string[]) {
  const entries = {}
  for (const { entry } of model.timeline()) {
    const { standing, flags, outcome, rolls, sums, changes, wounds, day } = await table.line(entry)
    const numbers = numbersIn([rolls, sums.map(({ total }) => total), changes, wounds, day])
    entries[entry] = { standing, flags: flags.length, result: outcome?.result, numbers }
  }
  return { entries, table: numbersIn(await stateOf(table, ids)) }
}

const isSameCounter = (one, other) =>
  [one, other].every(({ type }) => type === 'pool.define') &&
  one.character === other.character &&
  one.pool === other.pool

const isSameGroup = (one, other) =>
  [one, other].every(({ type }) => type === 'extras.add') && one.name === other.name

/** Respells each name and label that an entry in force gave. That changes no number, and no entry's fate. */
async function renameEverything(table: Table, model: Model, ids: string[]) {
  const before = await outcomesOf(table, model, ids)
  const timeline = model.timeline()
  const known = timeline.flatMap(({ command }) => command.sheet?.spells ?? [])
  for (const { entry, command } of timeline) {
    const { standing, flags } = before.entries[entry]
    const changes = renaming(command, recordsOf(command), known)
    // Amending a flagged entry means settling its flag.
    if (standing !== 'live' || flags > 0 || Object.keys(changes).length === 0) continue
    // Renaming a counter frees its name, which rightly revives a second counter that was given the same.
    if (timeline.filter((other) => isSameCounter(other.command, command)).length > 1) continue
    // So too, renaming a group of extras rightly lifts the flag from another that had its names.
    const namesakes = timeline.filter((other) => isSameGroup(other.command, command))
    if (namesakes.some((other) => before.entries[other.entry].flags > 0)) continue
    const amended = await table.play({ type: 'entry.amend', entry, changes })
    model.mark(amended.entry, entry, changes)
    const upset = amended.knockOn.filter(
      ({ entry, fate }) => fate !== 'changed' && !before.entries[entry].flags,
    )
    expect(upset, `${command.type} ${JSON.stringify(changes)}`).toEqual([])
  }
  expect(await outcomesOf(table, model, ids)).toEqual(before)
}

const mixes = [...parts.filter((part) => part !== 'table').map((part) => [part]), parts]
const numRuns = Number(process.env.PROPERTY_RUNS ?? 1)

test.each(mixes.map((mix) => [mix]))(
  'any mix of play and corrections in %j leaves the state of the corrected timeline',
  async (mix) => {
    const property = fc.asyncProperty(steps, async (chosen) => {
      const luck = new Chooser(1)
      const table = await newTable({ checkpointInterval: 4, roller: (sides) => luck.int(1, sides) })
      const [play, model, undos] = [new GeneratedPlay(mix), new Model(), []]
      const live = new Map<number, object>()
      let head = 0
      for (const call of [...play.setup, ...named]) {
        head = await table.entry(call)
        model.play(head, await commandOf(table, head))
      }
      for (const step of chosen) {
        const entry = await take(step, head, table, play, model, undos)
        if (entry) live.set((head = entry), await stateOf(table, play.ids))
        await ledgersOf(table)
      }
      await renameEverything(table, model, play.ids)
      // The lines that were read along the way are kept in memory, and no correction may leave one stale.
      expect(await ledgersOf(table)).toEqual(await ledgersOf(await reopen(table.path)))
      const state = await stateOf(table, play.ids)

      const fresh = await newTable({ roller: () => 0 })
      for (const { entry, command, isAmended } of model.timeline()) {
        const { line, command: stored } = await table.view({ type: 'entry.show', entry })
        // An amendment may work out afresh what its command meant. Like the app's dice, that is read from the log.
        const records = isAmended ? recordsOf(command) : []
        const replayed = { ...omit(command, records), ...pick(stored, records), override: 'Replayed' }
        // The days still pass where a correction took away someone who rested in them.
        for (const id of command.type === 'time.advance' ? (command.rest ?? []) : [])
          if (!(await fresh.send({ type: 'show', id })).ok) replayed.rest = without(replayed.rest, id)
        const { error } = await fresh.send(replayed)
        const { standing, reason } = line
        expect(standing, `${entry}: ${error?.message ?? reason}`).toBe(error ? 'orphaned' : 'live')
        if (error) expect(error.code, `${entry}: ${error.message}`).toBe('state')
      }
      expect(await stateOf(fresh, play.ids)).toEqual(state)

      // The players read the past only as corrected.
      for (const [at, then] of live)
        expect((await stateOf(table, play.ids, { at, as: 'recorded' }))['storyteller']).toEqual(
          then['storyteller'],
        )
      expect((await audit(table.path)).findings).toEqual([])

      // With checkpoints that far apart, no correction leaps over anything.
      const leaping = await lookupsOf(table)
      const { connection } = table.campaign.store
      await connection.write(() => rebuildProjections(connection, 1e6))
      expect(leaping).toEqual(await lookupsOf(await reopen(table.path)))
      await connection.write(() => rebuildProjections(connection, 4))

      for (const dropped of ['DELETE FROM checkpoints', 'DROP TABLE projection']) {
        new Sqlite(table.path).exec(dropped).close()
        expect(await stateOf(await reopen(table.path), play.ids)).toEqual(state)
      }
    })
    await fc.assert(property, {
      seed: Number(process.env.PROPERTY_SEED ?? 20261225) + mixes.indexOf(mix),
      numRuns,
      endOnFailure: process.env.PROPERTY_SEED === undefined,
      // Shrinking can outlast the test, which would then report nothing.
      interruptAfterTimeLimit: numRuns * 110_000,
      markInterruptAsFailure: true,
    })
  },
  numRuns * 120_000,
)

test('the generator plays every command that there is', () => {
  expect(Object.keys(new GeneratedPlay(parts).moves).sort()).toEqual(
    [...registry.rulebook.commands.keys()].sort(),
  )
})
