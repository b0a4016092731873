import { isEqual, union, uniq, upperFirst } from 'es-toolkit'
import { changesBetween } from '@shared/ledger/model/patch'
import type { Kind, Subject, World } from '@shared/ledger/model/world'
import { counted, figure } from '@shared/ledger/wording/words'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { describeSheetEdit } from '@shared/table/base/sheets/edits'
import { findGauge, type Gauge } from '@shared/table/base/pools/pools'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import type { Registry } from '@shared/table/base/assembly'
import { entriesText } from '@shared/table/base/declaring/follow-ups'
import { pendingOf } from '@shared/table/base/declaring/gathering'
import { featuresFor } from '@shared/table/base/feature'
import { particularsOf } from './particulars'

export interface Balance {
  kind: 'subject' | 'pool' | 'owed' | 'sheet' | 'date' | 'count' | 'particulars'
  label: string
  before: string
  after: string
  debt?: boolean
}

/** The table at the end of the timeline, without a correction and with it. */
interface Sides {
  registry: Registry
  before: World
  after: World
}

/** The entries that a correction puts under Owed for breaking a rule, and those that it takes off. */
export interface FlagChanges {
  raised: number[]
  lifted: number[]
}

/** A subject that is not the same on both sides. It may be missing from one. */
interface Differing {
  kind: Kind
  label: string
  was?: Subject
  now?: Subject
}

const mostSubjects = 60
const mostNumbered = 5
const neverBegun = 'Never begun'

const differs = ({ before, after }: Balance): boolean => before !== after

/** The subjects of a kind in memory that the other world does not hold as the very same object. */
function unshared(world: World, other: World, kind: string): Subject[] {
  const [own, others] = [world.ofKind(kind), other.ofKind(kind)]
  return own === others ? [] : own.filter((one, at) => one !== others[at] && one !== other.any(one.id))
}

/** The characters who may differ: those in memory on either side, and any at rest whom `ids` names. The later version wins. */
function charactersBetween({ before, after }: Sides, ids: readonly string[]): Character[] {
  const foundIn = (world: World, other: World): Character[] => [
    ...(unshared(world, other, characters.name) as Character[]),
    ...ids.flatMap((id) => world.find(characters, id) ?? []),
  ]
  const found = [...foundIn(before, after), ...foundIn(after, before)]
  return [...new Map(found.map((character) => [character.id, character])).values()]
}

function differingAmong({ registry, before, after }: Sides, ids: string[]): Differing[] {
  const inMemory = [...registry.rulebook.kinds.keys()]
    .flatMap((kind) => [...unshared(after, before, kind), ...unshared(before, after, kind)])
    .map(({ id }) => id)
  const found = union(ids, inMemory)
    .values()
    .flatMap((id): Differing[] => {
      const subject = after.any(id) ?? before.any(id)
      if (!subject) return []
      const kind = registry.rulebook.kindOf(subject)
      const [was, now] = [before, after].map((world) => world.any(id) ?? kind.initial)
      return isEqual(was, now) ? [] : [{ kind, label: kind.label(subject), was, now }]
    })
  return found.take(mostSubjects).toArray()
}

function dateRow({ before, after }: Sides): Balance {
  const dateIn = (world: World): string => dateOn(world, today(world)).full
  return { kind: 'date', label: 'The date', before: dateIn(before), after: dateIn(after) }
}

function statusRows({ before, after }: Sides, { kind, label, was, now }: Differing): Balance[] {
  if (!kind.describeStatus) return []
  const status: Balance = {
    kind: 'subject',
    label,
    before: was ? kind.describeStatus(was, before) : neverBegun,
    after: now ? kind.describeStatus(now, after) : neverBegun,
  }
  const [old = {}, counts = {}] = [was, now].map((subject) => subject && kind.counts?.(subject))
  const countRows = union(Object.keys(old), Object.keys(counts)).map((what): Balance => ({
    kind: 'count',
    label: `${what} in “${label}”`,
    before: figure(old[what] ?? 0),
    after: figure(counts[what] ?? 0),
  }))
  return [status, ...countRows]
}

const heldIn = (gauge?: Gauge): string => (gauge ? figure(gauge.value) : 'None')

function poolRows(sides: Sides, subjects: string[]): Balance[] {
  const { registry, before, after } = sides
  const everyone = charactersBetween(sides, subjects)
  const pools = everyone.flatMap(({ id, name }) => {
    const names = uniq(
      [before, after].flatMap((world) => world.find(characters, id)?.pools.map((pool) => pool.name) ?? []),
    )
    return names.map((pool): Balance => {
      const [was, now] = [before, after].map((world) =>
        findGauge(registry.games, world.find(characters, id), pool),
      )
      const { label, debt } = now ?? was ?? {}
      return { kind: 'pool', label: `${name}’s ${label}`, before: heldIn(was), after: heldIn(now), debt }
    })
  })
  const others = everyone.flatMap((character) =>
    featuresFor(registry, character).flatMap((feature) => {
      const [was = {}, now = {}] = [before, after].map((world) =>
        feature.balancesOf?.(world.find(characters, character.id), world),
      )
      return union(Object.keys(was), Object.keys(now)).map((what): Balance => ({
        kind: 'pool',
        label: `${character.name}’s ${what}`,
        before: was[what] ?? 'None',
        after: now[what] ?? 'None',
      }))
    }),
  )
  return [...pools, ...others]
}

/** For something that is owed on only one side. */
function owingRow(label: string, isOwedAfter: boolean): Balance {
  const [before, after] = isOwedAfter ? ['Not owed', 'Owed'] : ['Owed', 'Not owed']
  return { kind: 'owed', label, before, after, debt: true }
}

function owedRows({ registry, before, after }: Sides): Balance[] {
  const owedIn = (world: World): Map<string, PendingItem> =>
    new Map(pendingOf(registry, world).flatMap((item) => (item.list === 'owed' ? [[item.key, item]] : [])))
  const [old, owed] = [owedIn(before), owedIn(after)]
  return [...new Map([...old, ...owed]).values()].map(({ key, title }) => {
    const [was, now] = [old.get(key), owed.get(key)]
    if (!was || !now) return owingRow(title, now !== undefined)
    if (was.title !== now.title)
      return { kind: 'particulars', label: 'Owed', before: was.title, after: now.title, debt: true }
    return { kind: 'particulars', label: title, before: was.detail, after: now.detail, debt: true }
  })
}

function flagRows({ raised, lifted }: FlagChanges): Balance[] {
  const row = (entries: number[], isOwedAfter: boolean): Balance[] => {
    const which =
      entries.length > mostNumbered ? counted(entries.length, 'entry', 'entries') : entriesText(entries)
    return entries.length > 0 ? [owingRow(`A ruling on ${which}`, isOwedAfter)] : []
  }
  return [...row(raised, true), ...row(lifted, false)]
}

/** Each side of a row has only the lines of the sheet in which it differs from the other. */
function sheetsBetween(before: World, after: World): Balance[] {
  const apart = (own: Character, other: Character): string =>
    [
      own.name !== other.name && own.name,
      describeSheetEdit(changesBetween(other.sheet, own.sheet), other.sheet),
    ]
      .filter(Boolean)
      .join(', ')
  return (unshared(after, before, characters.name) as Character[]).flatMap((now) => {
    const was = before.find(characters, now.id)
    return was
      ? { kind: 'sheet', label: `${now.name}’s sheet`, before: apart(was, now), after: apart(now, was) }
      : []
  })
}

/** It goes by the subject's view if that differs, since a view's fields have the names that people know. */
function particularRow({ registry, before, after }: Sides, { kind, label, was, now }: Differing): Balance {
  const row = { kind: 'particulars', label: kind.initial ? `The ${label}` : upperFirst(label) } as const
  if (!was || !now)
    return { ...row, before: was ? 'Recorded' : 'Not recorded', after: now ? 'Recorded' : 'Not recorded' }
  const labelOf = (id: string): string | undefined =>
    registry.rulebook.labelOf(after.any(id) ?? before.any(id))
  const [old, fresh] = [
    particularsOf(kind.view(was, before), kind.view(now, after), labelOf),
    particularsOf(was, now, labelOf),
  ].find(([one, other]) => one !== other) ?? ['As it is', 'Changed']
  return { ...row, before: old, after: fresh }
}

/**
 * What differs at the end of the timeline, the most telling first. It is empty only if the table ends up the same.
 * `subjects` are those that the affected entries touch, since a finished one is in neither world's memory.
 */
export function balancesBetween(sides: Sides, subjects: string[], flags: FlagChanges): Balance[] {
  const differing = differingAmong(sides, subjects)
  const rows = [
    dateRow(sides),
    ...differing.flatMap((subject) => statusRows(sides, subject)),
    ...poolRows(sides, subjects),
    ...owedRows(sides),
    ...sheetsBetween(sides.before, sides.after),
    ...flagRows(flags),
  ].filter(differs)
  // Beside those rows, a subject's other fields would mostly say the same again.
  return rows.length > 0 ? rows : differing.map((subject) => particularRow(sides, subject))
}
