import { chunk, memoize } from 'es-toolkit'
import { registry } from '@shared/contract'
import { isOutcome, type Entry, type EventRow, type Facts, type Standing } from '@shared/ledger/model/entries'
import { justAfter, ownPlace, type Place } from '@shared/ledger/model/places'
import type { Cell } from '@shared/ledger/model/state'
import type { Checkpoint, Slot, Timeline } from '@shared/ledger/model/timeline'
import type { Veils } from '@shared/ledger/model/world'
import type { Connection } from '../file/connection'
import { sealOf } from '../log/hash'
import { Log, toEntry, type EntryRow } from '../log/log'
import { readCheckpoint } from './checkpoints'

type SlotRow = [
  place: Place,
  entry: number,
  standing: Standing,
  setBy: number,
  isRead: number,
  detail: string | null,
  command: string,
  facts: string,
  revision: number,
]

// A fold runs many of these queries for each entry. `Connection.sql` says why their parameters have a `+`.
const inForce = 'since <= +@head AND (until IS NULL OR until > +@head)'
const slotColumns = 'place, entry, standing, set_by, is_read, detail, command, facts, revision'
const slotsInForce = `FROM slots CROSS JOIN entries ON number = entry WHERE ${inForce}`
const entryColumns = 'number, at, revision, command, facts'
/** Pages grow from the first size to the second, since most walks are short. */
const [firstPageSlots, mostPageSlots] = [32, 512]

/**
 * Events as one text, which crosses from SQLite three times faster than rows do. No id or JSON holds a line break.
 * `unpack` puts them in order, because an ORDER BY inside the aggregate costs more than all the rest.
 */
const packedEvents = `
  SELECT group_concat(concat(sequence, char(10), type, char(10), version, char(10), character, char(10), data), char(10))
  FROM events`

const slotPage = `
  SELECT (${packedEvents} WHERE events.entry = set_by AND for_entry = slots.entry), ${slotColumns}
  ${slotsInForce} AND place >= +@start AND place < +@until ORDER BY place LIMIT +@size`

function unpack(forEntry: number, packed?: string | null): EventRow[] {
  return chunk(packed?.split('\n') ?? [], 5)
    .sort(([one], [other]) => Number(one) - Number(other))
    .map(([, type = '', version, character = '', data = '']) => ({
      forEntry,
      type,
      version: Number(version),
      character,
      data,
    }))
    .filter(isOutcome)
}

function toSlot([place, entry, standing, setBy, isRead, detail, command, facts, revision]: SlotRow): Slot {
  if (detail !== null) return { place, entry, standing, setBy, revision, ...JSON.parse(detail) }
  const { rolled = [], seat }: Facts = JSON.parse(facts)
  return {
    place,
    entry,
    standing,
    setBy,
    revision,
    command: isRead ? JSON.parse(command) : registry.rulebook.readCommand(JSON.parse(command), revision),
    rolled,
    breaches: [],
    waived: [],
    amended: false,
    revealed: false,
    ...(seat && { seat }),
  }
}

/** The timeline, read from the projections as they stood when `head` was the newest entry. */
export class StoredTimeline implements Timeline {
  /** Whoever goes through the slots wants each one's outcome next, so the two are read in one query. */
  private latest?: { slot: Slot; packed?: string | null }

  constructor(
    private readonly connection: Connection,
    readonly head: number,
    private veils?: Veils,
  ) {}

  /** The timeline as it stood when an earlier entry was the newest. */
  asOf(head: number): StoredTimeline {
    return new StoredTimeline(this.connection, head)
  }

  /** Each is looked up when it is first asked for, since a long campaign has had hundreds. */
  veiled(): Veils {
    const { connection, head } = this
    const source = `SELECT 1 FROM veils WHERE ${inForce}`
    return (this.veils ??= {
      isEmpty: !connection.value(source, { head }),
      has: memoize((id: string) => !!connection.value(`${source} AND character = @id`, { head, id })),
    })
  }

  entry(number: number): Entry | undefined {
    return this.entries(`entries WHERE number = @number AND number <= @head`, { number })[0]
  }

  seal(entry: number): string | undefined {
    const hash = new Log(this.connection).hashAt(entry)
    return hash && sealOf(entry, hash)
  }

  placeOf(entry: number): Place {
    return (
      this.connection.value<Place>('SELECT place FROM insertions WHERE entry = ?', entry) ?? ownPlace(entry)
    )
  }

  /** In timeline order. */
  insertions(): { entry: number; place: Place }[] {
    const source = 'SELECT entry, place FROM insertions WHERE entry <= ? ORDER BY place'
    return this.connection.sql<{ entry: number; place: Place }>(source).all(this.head)
  }

  slot(entry: number): Slot | undefined {
    return this.slotsWhere('place = +@place', { place: this.placeOf(entry) })[0]
  }

  *slots(from: Place, until: Place): Generator<Slot> {
    // In pages, because a connection cannot write while one of its queries is still running.
    for (let [start, size] = [from, firstPageSlots]; ; size = Math.min(2 * size, mostPageSlots)) {
      const page = this.connection
        .sql<[packed: string | null, ...SlotRow]>(slotPage)
        .raw()
        .all({ start, until, size, head: this.head })
      for (const [packed, ...row] of page) {
        this.latest = { slot: toSlot(row), packed }
        start = justAfter(this.latest.slot.place)
        yield this.latest.slot
      }
      if (page.length < size) return
    }
  }

  flagged(until: Place, limit: number): Slot[] {
    return this.slotsWhere('flagged AND place < @until ORDER BY place LIMIT @limit', { until, limit })
  }

  /** The entries that gave one entry each of its versions, oldest first. */
  versionsOf(entry: number): number[] {
    const source = 'SELECT since FROM slots WHERE place = ? AND since <= ? ORDER BY since'
    return this.connection.sql<number>(source).pluck().all(this.placeOf(entry), this.head)
  }

  outcome(slot: Slot): EventRow[] {
    const { setBy, entry } = slot
    if (slot === this.latest?.slot) return unpack(entry, this.latest.packed)
    return unpack(
      entry,
      this.connection.value(`${packedEvents} WHERE entry = ? AND for_entry = ?`, setBy, entry),
    )
  }

  correctionsOf(aim: number): Entry[] {
    return this.entries(
      'corrections JOIN entries ON number = entry WHERE aim = @aim AND entry <= @head ORDER BY entry',
      { aim },
    )
  }

  marksOn(aim: number): { mark: Entry; isUndone: boolean }[] {
    const source = `
      SELECT ${entryColumns},
        (SELECT count(*) FROM corrections WHERE aim = marks.entry AND is_undo = 1 AND entry <= +@head) AS undos
      FROM corrections AS marks JOIN entries ON number = entry
      WHERE aim = +@aim AND is_undo = 0 AND entry <= +@head ORDER BY entry`
    const rows = this.connection.sql<EntryRow & { undos: number }>(source).all({ aim, head: this.head })
    return rows.map((row) => ({ mark: toEntry(row), isUndone: row.undos % 2 === 1 }))
  }

  undosOf(aim: number): number[] {
    const source =
      'SELECT entry FROM corrections WHERE aim = +? AND is_undo = 1 AND entry <= +? ORDER BY entry'
    return this.connection.sql<number>(source).pluck().all(aim, this.head)
  }

  aimOf(correction: number): number | undefined {
    return this.connection.value('SELECT aim FROM corrections WHERE entry = ?', correction)
  }

  checkpoint(anchor: number): Checkpoint | undefined {
    return readCheckpoint(this.connection, anchor, this.head)
  }

  archived(id: string, until: Place): Cell | undefined {
    const source = `SELECT cell FROM archive WHERE id = +@id AND place < +@until AND ${inForce} ORDER BY place DESC LIMIT 1`
    const cell = this.connection.value<string>(source, { id, until, head: this.head })
    return cell === undefined ? undefined : JSON.parse(cell)
  }

  /** Each character who has come to rest before a place, the latest first. She may have come back since. */
  resting(until: Place): Iterable<string> {
    const source = `SELECT id FROM archive WHERE rests AND place < @until AND ${inForce} ORDER BY place DESC`
    return this.connection.sql<string>(source).pluck().iterate({ until, head: this.head })
  }

  recallOf(id: string, from: Place): Place | undefined {
    return this.connection.value(
      'SELECT place FROM recalls WHERE id = ? AND place >= ? ORDER BY place LIMIT 1',
      id,
      from,
    )
  }

  creatorOf(id: string): { entry: number; label: string } | undefined {
    const source = `
      SELECT entry, coalesce((SELECT label FROM labels WHERE id = +@id AND since <= +@head ORDER BY since DESC LIMIT 1), label, '') AS label
      FROM claims WHERE kind = 'id' AND name = +@id AND entry <= +@head`
    return this.connection.sql<{ entry: number; label: string }>(source).get({ id, head: this.head })
  }

  entryWithKey(key: string): Entry | undefined {
    return this.entries("claims JOIN entries ON number = entry WHERE kind = 'key' AND name = +@key", {
      key,
    })[0]
  }

  private entries(from: string, parameters: object): Entry[] {
    const statement = this.connection.sql<EntryRow>(`SELECT ${entryColumns} FROM ${from}`)
    return statement.all({ ...parameters, head: this.head }).map(toEntry)
  }

  private slotsWhere(condition: string, parameters: object): Slot[] {
    const statement = this.connection
      .sql<SlotRow>(`SELECT ${slotColumns} ${slotsInForce} AND ${condition}`)
      .raw()
    return statement.all({ ...parameters, head: this.head }).map(toSlot)
  }
}
