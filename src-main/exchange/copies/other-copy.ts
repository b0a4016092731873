import {
  chmodSync,
  copyFileSync,
  createReadStream,
  existsSync,
  mkdtempSync,
  realpathSync,
  rmSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { range } from 'es-toolkit'
import { isCorrection } from '@shared/ledger/corrections/corrections'
import type { Entry } from '@shared/ledger/model/entries'
import { anchorOf } from '@shared/ledger/model/places'
import type { Slot, Timeline } from '@shared/ledger/model/timeline'
import { wordSlots } from '@main/campaign/queries/wording'
import { Damage, fileRefusal } from '@main/store/file/faults'
import { journalOf } from '@main/store/file/watch'
import { sealOf } from '@main/store/log/hash'
import type { Log } from '@main/store/log/log'
import { picturesNamedBy, type StoredPicture } from '@main/store/log/pictures'
import { Store } from '@main/store/store'
import type { Line } from '@shared/table/base/declaring/line'

/** An entry that the other copy has and this one has not, as that copy's corrections leave it. */
export interface OtherEntry {
  entry: Entry
  slot: Slot
  line: Line
  /** Its own seal there. */
  seal: string
  /** For a correction, the played entry that it comes down to. For an insertion, the one that it goes before. */
  target?: number
  correctsSharedPast: boolean
  /** The reason that the Storyteller gave for the rules that it breaks, wherever it was given. */
  allowedBecause?: string
}

export interface OtherCopy {
  file: string
  shared: number
  entries: OtherEntry[]
  /** Those that its entries name, and that this copy lacks. */
  pictures: StoredPicture[]
}

const sqliteMark = 'SQLite format 3\0'

/** Known by its content, since a sync client renames a conflicted copy as it likes. */
export async function isCampaignFile(path: string): Promise<boolean> {
  return (await text(createReadStream(path, { end: sqliteMark.length - 1 }))) === sqliteMark
}

/** A hash stands for all that comes before it, so the last that two logs share is found by halving. */
function lastShared(one: Log, other: Log): number {
  let [shared, most] = [0, Math.min(one.head(), other.head())]
  while (shared < most) {
    const middle = Math.ceil((shared + most) / 2)
    if (one.hashAt(middle)?.equals(other.hashAt(middle) ?? Buffer.alloc(0))) shared = middle
    else most = middle - 1
  }
  return shared
}

/** An undo can be aimed at an amendment, which is aimed at an entry. */
function playedUnder(timeline: Timeline, correction: number): number {
  const aim = timeline.aimOf(correction)
  return aim === undefined ? correction : playedUnder(timeline, aim)
}

function describe(timeline: Timeline, log: Log, shared: number, slot: Slot, line: Line): OtherEntry {
  const entry = timeline.entry(slot.entry) as Entry
  const played = isCorrection(slot.command) ? playedUnder(timeline, slot.entry) : slot.entry
  const isInsertion = entry.command.type === 'entry.insert'
  const reasons = [entry, ...timeline.correctionsOf(slot.entry)]
    .filter(({ facts }) => facts.waived)
    .map(({ command }) => command.override ?? (command.ruling as string | undefined))
  return {
    entry,
    slot,
    line,
    seal: sealOf(slot.entry, log.hashAt(slot.entry) as Buffer),
    target: isInsertion ? (entry.command.before as number) : played === slot.entry ? undefined : played,
    correctsSharedPast: anchorOf((timeline.slot(played) as Slot).place) <= shared,
    allowedBecause: reasons.findLast(Boolean),
  }
}

async function readSince(ours: Store, theirs: Store, file: string): Promise<OtherCopy> {
  if (ours.known.origin.id !== theirs.known.origin.id)
    throw fileRefusal(file, 'is another campaign, not a copy of this one')
  const shared = await ours.read(() => lastShared(ours.log, theirs.log))
  const named = await theirs.read(() => picturesNamedBy([...theirs.log.entries(shared)]))
  const lacking = await ours.read(() => named.filter((digest) => !ours.pictures.has(digest)))
  return theirs.read(({ timeline }) => {
    const bad = theirs.log.firstBadOfLast(timeline.head - shared)
    if (bad) throw new Damage(file, `entry ${bad} does not match its hash`)
    const slots = range(shared + 1, timeline.head + 1).map((number) => timeline.slot(number) as Slot)
    slots.sort((one, other) => (one.place < other.place ? -1 : 1))
    const lines = wordSlots(timeline, slots, 'storyteller')
    const entries = slots.map((slot, index) =>
      describe(timeline, theirs.log, shared, slot, lines[index] as Line),
    )
    const pictures = lacking.flatMap((digest) => theirs.pictures.sound(digest) ?? [])
    return { file, shared, entries, pictures }
  })
}

/** It works on a copy, under the name that the user knows, so that not even a leftover journal changes the other file. */
export async function readOtherCopy(ours: Store, path: string, file: string): Promise<OtherCopy> {
  const folder = mkdtempSync(join(tmpdir(), 'spell-ledger-copy-'))
  try {
    const [source, copy] = [realpathSync(path), join(folder, file)]
    copyFileSync(source, copy)
    chmodSync(copy, 0o600)
    if (existsSync(journalOf(source))) copyFileSync(journalOf(source), journalOf(copy))
    const theirs = await Store.open(copy, undefined, () => undefined)
    return await readSince(ours, theirs, file).finally(() => theirs.close())
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
