import { isEqual, isPlainObject, omitBy, pick, unionBy, upperFirst } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import { validate } from '@shared/ledger/input/validation'
import { changesBetween } from '@shared/ledger/model/patch'
import { Refusal } from '@shared/ledger/model/refusal'
import { fieldLabel } from '@shared/ledger/wording/field-names'
import { figure } from '@shared/ledger/wording/words'
import type { Character } from '@shared/table/base/characters/characters'
import { describeEdit } from '@shared/table/base/sheets/edits'
import { lastingSchema, sheetSchema } from '@shared/table/base/sheets/sheet-schemas'
import type { Game } from '@shared/table/base/game'
import { poolRules, poolValue } from '@shared/table/base/pools/pools'
import { folded } from '@shared/table/base/phrases/tokens'
import { patchedSheet } from '@shared/table/base/traits/trait-edits'
import type { Imported, ImportedItem } from '@shared/table/base/importing/importers'

export interface Difference {
  /** Names it among the chosen changes. */
  key: string
  label: string
  was: string
  now: string
  /** A trait's path and new value, a pool and its change, a new item, or the new value of an item's field. */
  change:
    | { path: string[]; value: unknown }
    | { pool: string; by: number }
    | { arriving: { fields: ImportedItem; mark: string } }
    | { item: string; field: string; value: unknown }
}

const nameOf = (item: unknown): string => String(isPlainObject(item) ? item.name : item)

function labelOf([field = '', inner]: string[]): string {
  if (inner === undefined) return fieldLabel(field)
  const leads: Record<string, string> = {
    specialties: 'Specialty in ',
    traitKinds: 'Kind of ',
    names: 'Name for ',
  }
  return (leads[field] ?? '') + upperFirst(inner)
}

export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(nameOf).join(', ') || 'none'
  if (value === undefined || value === null) return 'none'
  if (typeof value === 'object') return describeEdit(value)
  return typeof value === 'number' ? figure(value) : String(value)
}

/** A level of 0 is a line that the sheet does not have. A quick character's is kept, or her default pool would stand in. */
function withoutZeros(sheet: Record<string, unknown>, { npc }: Imported): Record<string, unknown> {
  if (npc) return sheet
  const entries = Object.entries(sheet).map(([key, value]) => [
    key,
    isPlainObject(value) ? omitBy(value, (level) => level === 0) : value,
  ])
  return Object.fromEntries(entries)
}

export function wholeSheet(
  game: Game,
  sheet: Record<string, unknown>,
  imported: Imported,
): Record<string, unknown> {
  try {
    return withoutZeros(validate(sheetSchema(game), sheet), imported)
  } catch (error) {
    throw error instanceof Refusal ? error.after(`${imported.origin ?? imported.name}:`, 'input') : error
  }
}

/** Only what the file has is compared. Its lists are added to the sheet's, so that a rote saved at the table is kept. */
export function differencesOf(game: Game, character: Character, imported: Imported): Difference[] {
  const held: Record<string, unknown> = character.sheet
  const given = Object.entries(imported.sheet).map(([key, value]) => {
    const own = held[key]
    if (imported.yieldsTo?.[key]?.includes(own)) return [key, own]
    if (!Array.isArray(value) || !Array.isArray(own) || typeof value[0] === 'number') return [key, value]
    const keyOf = (item: unknown): string => folded(nameOf(item))
    const updated = own.map((item) => {
      const fresh: unknown = value.find((other) => keyOf(other) === keyOf(item))
      return isPlainObject(item) && isPlainObject(fresh) ? { ...item, ...fresh } : item
    })
    return [key, unionBy(updated, value, keyOf)]
  })
  const sheet = wholeSheet(game, patchedSheet(game.traitRules, held, Object.fromEntries(given)), imported)
  const patch = changesBetween(
    withoutZeros(held, imported),
    pick(sheet, Object.keys(lastingSchema(game).shape)),
  )
  const traits = Object.entries(patch)
    .flatMap(([key, value]) =>
      isPlainObject(value)
        ? Object.entries(value).map(([inner, level]) => ({ path: [key, inner], value: level }))
        : { path: [key], value },
    )
    .filter(({ path, value }) => !isEqual(get(held, path) ?? [], value))
    .map((change) => ({
      label: labelOf(change.path),
      was: inWords(get(held, change.path)),
      now: inWords(change.value),
      change,
    }))
  const pools = poolRules(game).flatMap(({ name, label, start, max }) => {
    // Only the file's opening fields are passed, so a pool that the file does not state has no start, and is left alone.
    const opening = pick(imported.sheet, [...Object.keys(game.opening), 'xp'])
    const stated = imported.pools?.[name]
    // The file knows nothing of what she has committed at the table.
    const now =
      stated === undefined ? start(opening) : Math.min(stated, max?.({ ...character, sheet }) ?? Infinity)
    // A pool that the edit opens starts as on a new sheet, unless it takes over a counter of its name.
    const own = character.pools.find((pool) => pool.name.toLowerCase() === name.toLowerCase())
    const was = stated === undefined ? poolValue(character, name) : (own?.value ?? start(sheet) ?? 0)
    return now === undefined || now === was
      ? []
      : { label: `${label} now`, was: figure(was), now: figure(now), change: { pool: name, by: now - was } }
  })
  return [...traits, ...pools].map((difference) => ({
    ...difference,
    key: `${character.id}:${difference.label}`,
  }))
}
