import { uniq } from 'es-toolkit'
import type { Fate } from '@shared/ledger/corrections/redecide'
import { changesBetween } from '@shared/ledger/model/patch'
import type { World } from '@shared/ledger/model/world'
import { figure } from '@shared/ledger/wording/words'
import { dateOn, today } from '../campaign/campaign-state'
import { describeSheetEdit } from '../characters/edits'
import { characters, type Character } from '../characters/characters'
import type { FollowUp } from './follow-ups'
import type { Line } from './lines'
import type { Registry } from '../game'
import { findGauge } from '../pools/pools'
import { pendingOf } from '../reads/subject-views'
import { describeWounds } from '../health/track'
import { healthIn } from '../health/wounds'

export interface Balance {
  kind: 'subject' | 'pool' | 'owed' | 'sheet' | 'date'
  label: string
  before: string
  after: string
  debt?: boolean
}

/** A correction's before and after. */
export interface Comparison {
  /** The corrected entry and those that it affects, in timeline order. An inserted entry has no `before`. */
  entries: { entry: number; fate?: Fate; before?: Line; after: Line }[]
  /** How many more are affected than are listed. */
  more: number
  balances: Balance[]
  followUps: FollowUp[]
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
  return after.all(characters).flatMap((now) => {
    const was = before.find(characters, now.id)
    return was
      ? { kind: 'sheet', label: `${now.name}’s sheet`, before: apart(was, now), after: apart(now, was) }
      : []
  })
}

/** What differs at the end of the timeline: how the given subjects stand, every pool, what is owed, and the date. */
export function balancesBetween(
  registry: Registry,
  before: World,
  after: World,
  subjects: string[],
): Balance[] {
  const row = (
    kind: Balance['kind'],
    label: string,
    read: (world: World) => string,
    debt?: boolean,
  ): Balance => ({
    kind,
    label,
    before: read(before),
    after: read(after),
    debt,
  })
  const standings = uniq(subjects).flatMap((id) => {
    const subject = after.any(id) ?? before.any(id)
    const kind = subject && registry.rulebook.kindOf(subject)
    if (!subject || !kind?.standing) return []
    return row('subject', kind.label(subject), (world) => {
      const then = world.any(id)
      return (then && kind.standing?.(then, world)) ?? 'Never begun'
    })
  })
  const everyone = charactersAmong([before, after], subjects)
  const pools = everyone.flatMap(({ id, name }) => {
    const names = uniq(
      [before, after].flatMap((world) => world.find(characters, id)?.pools.map((pool) => pool.name) ?? []),
    )
    return names.map((pool) => {
      const gaugeIn = (world: World): ReturnType<typeof findGauge> =>
        findGauge(registry.games, world.find(characters, id), pool)
      const gauge = gaugeIn(after) ?? gaugeIn(before)
      const read = (world: World): string => (gaugeIn(world) ? figure(gaugeIn(world)?.value ?? 0) : 'None')
      return row('pool', `${name}’s ${gauge?.label}`, read, gauge?.debt)
    })
  })
  const tracks = everyone.map(({ id, name }) =>
    row('pool', `${name}’s health`, (world) => {
      const health = healthIn(world, id)
      return (health && describeWounds(health)) || 'Unhurt'
    }),
  )
  const owedIn = new Map(
    [before, after].map((world) => [
      world,
      pendingOf(registry, world).filter((item) => item.list === 'owed'),
    ]),
  )
  const owed = [...new Map([...owedIn.values()].flat().map((item) => [item.key, item])).values()].map(
    ({ key, title }) =>
      row(
        'owed',
        title,
        (world) => (owedIn.get(world)?.some((item) => item.key === key) ? 'Owed' : 'Not owed'),
        true,
      ),
  )
  const date = row('date', 'The date', (world) => dateOn(world, today(world)).full)
  return [...standings, ...pools, ...tracks, ...owed, ...sheetsBetween(before, after), date].filter(
    (balance) => balance.before !== balance.after,
  )
}

/** The characters in memory in any of these worlds, and any at rest whom `ids` names. A later world's version wins. */
export function charactersAmong(worlds: readonly World[], ids: readonly string[]): Character[] {
  const found = worlds.flatMap((world) => [
    ...world.all(characters),
    ...ids.flatMap((id) => world.find(characters, id) ?? []),
  ])
  return [...new Map(found.map((character) => [character.id, character])).values()]
}
