import { cloneDeep, difference, isEqual, isPlainObject, mapKeys, mapValues, sortBy, uniq } from 'es-toolkit'
import { get, set } from 'es-toolkit/compat'
import { distance } from 'fastest-levenshtein'
import type { Respelling } from '@shared/ledger/model/entries'
import type { Versions, World } from '@shared/ledger/model/world'
import type { Fixes } from '@shared/ledger/versions/fixes'
import type { Game } from '../game'
import type { TraitSheet } from '../traits/trait-fields'
import { findTrait, shownName, traitKey } from '../traits/traits'

type Fields = Record<string, unknown>
type Pair = [was: string, now: string]

export const fixes = {
  respellingsAreFollowed: {
    revision: 3,
    says: 'Amending the name of a trait, rating, ability, item or virtue respells it in the later entries that name it.',
  },
} satisfies Fixes

/** Two names that differ in no more than this share of their letters are spellings of one. */
const mostApart = 0.5

function apart([was, now]: Pair): number {
  return distance(traitKey(was), traitKey(now)) / Math.max(was.length, now.length)
}

/** The likeliest pairs, with no name in two of them. */
function closest(candidates: Pair[]): Pair[] {
  const pairs: Pair[] = []
  for (const pair of sortBy(candidates, [apart]))
    if (!pairs.some(([was, now]) => was === pair[0] || now === pair[1])) pairs.push(pair)
  return pairs
}

/**
 * The names that left a sheet, each with the one that took its place: it is spelt much the same, or else has the same
 * value. Dots that move to or from a trait on the game's lists went to another trait, and are no renaming.
 */
function respeltInTables(
  game: Game,
  world: World,
  { found = {}, was: before, now: after }: Versions<object>,
): Pair[] {
  const { traitRules, namedParts = [] } = game
  const isListed = (name: string): boolean => !!traitRules && !!findTrait(traitRules, world, {}, name)
  // A trait with a field of its own, such as Avatar, is among the traits of whichever sheet rates it higher.
  const tableOf = (sheet: object, field: string, other: object): Fields => ({
    ...((sheet as Fields)[field] as Fields | undefined),
    ...Object.fromEntries(
      (traitRules?.inFields ?? [])
        .filter(({ path }) => get(sheet, path, 0) > get(other, path, 0))
        .map(({ name, path }) => [name, get(sheet, path)]),
    ),
  })
  const stillHeld = namedParts.flatMap((field) => Object.keys(tableOf(after, field, before)))
  const candidates = namedParts.flatMap((field) => {
    const [was, now] = [tableOf(before, field, after), tableOf(after, field, before)]
    // Only names that the entry itself gave count. One that takes off a different trait or item renames nothing.
    const older = Object.keys((found as Fields)[field] ?? {})
    const come = difference(Object.keys(now), [...Object.keys(was), ...older])
    return difference(Object.keys(was), [...stillHeld, ...older])
      .flatMap((gone) => come.map((name): Pair => [gone, name]))
      .filter((pair) =>
        apart(pair) <= mostApart
          ? !pair.every(isListed)
          : !pair.some(isListed) && isEqual(was[pair[0]], now[pair[1]]),
      )
  })
  const pairs = closest(candidates)
  // A trait that the sheet renames still answers to its usual name.
  for (const trait of traitRules?.inFields ?? []) {
    const [was, now] = [shownName(before as TraitSheet, trait), shownName(after as TraitSheet, trait)]
    if (was !== now && was !== trait.name) pairs.push([was, now])
  }
  return pairs
}

function listAt(sheet: object | undefined, path: string[]): string[] {
  const names: unknown = get(sheet, path)
  return Array.isArray(names) ? names : []
}

/** The names that left a list, each with the one that is spelt much the same, or else stands where it stood. */
function respeltInList(older: string[], was: string[], now: string[]): Pair[] {
  const come = difference(now, [...was, ...older])
  return closest(
    difference(was, [...now, ...older])
      .flatMap((gone) => come.map((name): Pair => [gone, name]))
      .filter(
        (pair) =>
          apart(pair) <= mostApart ||
          (was.length === now.length && was.indexOf(pair[0]) === now.indexOf(pair[1])),
      ),
  )
}

/** What a correction has only renamed on a sheet. A name in a row's list comes after the row's own, and gives its path. */
export function respeltOn(
  game: Game,
  world: World,
  versions: Versions<object>,
): [...Pair, within?: string[]][] {
  const inTables = respeltInTables(game, world, versions)
  const inLists = (game.namedLists ?? []).flatMap(([table, list]) =>
    Object.keys(get(versions.now, table) ?? {}).flatMap((row) => {
      const [oldRow = row] = inTables.find(([, now]) => now === row) ?? []
      const [before, within] = [
        [table, oldRow, list],
        [table, row, list],
      ]
      const pairs = respeltInList(
        listAt(versions.found, before),
        listAt(versions.was, before),
        listAt(versions.now, within),
      )
      return pairs.map((pair): [...Pair, string[]] => [...pair, within])
    }),
  )
  return [...inTables, ...inLists]
}

/** A patch on a sheet with one list respelt, or else the keys of its tables and the traits of its saved rolls. */
export function respeltPatch(patch: Fields, spell: (name: string) => string, { within }: Respelling): Fields {
  if (within) {
    const names = listAt(patch, within)
    return names.some((name) => spell(name) !== name)
      ? set(cloneDeep(patch), within, uniq(names.map(spell)))
      : patch
  }
  const inRow = (row: unknown): unknown =>
    isPlainObject(row) && Array.isArray(row.traits) ? { ...row, traits: row.traits.map(spell) } : row
  const inTable = (table: Fields): Fields => ({
    ...mapKeys(table, (_, name) => spell(name)),
    // A patch that itself mends the spelling takes the old name off, and that must not take the new one off.
    ...Object.fromEntries(Object.entries(table).filter(([name]) => spell(name) === name)),
  })
  return mapValues(patch, (value) =>
    Array.isArray(value) ? value.map(inRow) : isPlainObject(value) ? inTable(value) : value,
  )
}
