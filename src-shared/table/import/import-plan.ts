import { isEqual, isPlainObject, merge, omitBy, pick, unionBy, upperFirst } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import { changesBetween, patchAt } from '@shared/ledger/model/patch'
import { Refusal } from '@shared/ledger/model/refusal'
import { validate, type RawCall } from '@shared/ledger/input/validation'
import type { World } from '@shared/ledger/model/world'
import { figure } from '@shared/ledger/wording/words'
import { campaignState } from '../campaign/campaign-state'
import { characters, type Character } from '../characters/characters'
import { fieldLabel } from '@shared/ledger/wording/field-names'
import { describeEdit, describeSheetEdit } from '../characters/edits'
import { gameNamed, type Game } from '../game'
import type { Imported, Setting } from './importers'
import { poolRules, poolValue } from '../pools/pools'
import { folded } from '../quick-entry/words'
import { lastingSchema, sheetSchema } from '../characters/sheet-schemas'
import { patchedSheet, settledSheet } from '../traits/trait-edits'
import { traitsOf } from '../traits/traits'

export interface Difference {
  /** Names it among the chosen changes. */
  key: string
  label: string
  was: string
  now: string
  /** A trait's path and new value, or a pool and its change. */
  change: { path: string[]; value: unknown } | { pool: string; by: number }
}

export interface PlannedImport extends Imported {
  /** For a newcomer: the sheet in words. */
  summary: string
  /** For someone who is already at the table. */
  known?: { id: string; differences: Difference[] }
}

export function settingOf(games: readonly Game[], world: World): Setting {
  const listed = games.map(({ name, traitRules }) => [
    name,
    traitRules && traitsOf(traitRules, world, {}).flatMap((trait) => (trait.group ? trait.name : [])),
  ])
  return { games: campaignState.get(world).games, listed: Object.fromEntries(listed) }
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

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(nameOf).join(', ') || 'none'
  if (value === undefined || value === null) return 'none'
  return typeof value === 'object'
    ? describeEdit(value)
    : typeof value === 'number'
      ? figure(value)
      : String(value)
}

/** A level of 0 is a line that the sheet does not have. */
function withoutZeros(sheet: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(sheet).map(([key, value]) => [
    key,
    isPlainObject(value) ? omitBy(value, (level) => level === 0) : value,
  ])
  return Object.fromEntries(entries)
}

function wholeSheet(
  game: Game,
  sheet: Record<string, unknown>,
  { name, origin }: Imported,
): Record<string, unknown> {
  try {
    return withoutZeros(validate(sheetSchema(game), sheet))
  } catch (error) {
    throw error instanceof Refusal ? error.after(`${origin ?? name}:`, 'input') : error
  }
}

/** Only what the file has is compared. Its lists are added to the sheet's, so that a rote saved at the table is kept. */
function differencesOf(game: Game, character: Character, imported: Imported): Difference[] {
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
  const patch = changesBetween(withoutZeros(held), pick(sheet, Object.keys(lastingSchema(game).shape)))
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
  const pools = poolRules(game).flatMap(({ name, label, start }) => {
    // A pool is given where its start follows the file's opening fields, rather than a default or the rating.
    const opening = pick(imported.sheet, [...Object.keys(game.opening), 'xp'])
    const [was, now] = [poolValue(character, name), start(opening)]
    return now === undefined || now === was
      ? []
      : { label: `${label} now`, was: figure(was), now: figure(now), change: { pool: name, by: now - was } }
  })
  return [...traits, ...pools].map((difference) => ({
    ...difference,
    key: `${character.id}:${difference.label}`,
  }))
}

/** What importing would add, and how those already at the table differ. They are known by name and game. */
export function planImport(
  games: readonly Game[],
  world: World,
  found: readonly Imported[],
): PlannedImport[] {
  const alike = (one: Pick<Imported, 'name' | 'game'>, other: typeof one): boolean =>
    one.game === other.game && folded(one.name.trim()) === folded(other.name.trim())
  return found.map((written, index) => {
    const imported: Imported = JSON.parse(JSON.stringify(written))
    const { name, origin = 'The file' } = imported
    if (!name.trim()) throw new Refusal('input', `${origin} has a character with no name.`)
    if (found.slice(0, index).some((earlier) => alike(earlier, imported)))
      throw new Refusal('input', `${origin} lists ${name} a second time.`)
    const game = gameNamed(games, imported.game)
    const [known, another] = world.all(characters).filter((character) => alike(character, imported))
    if (another)
      throw new Refusal('state', `Two characters are called ${name}. Rename one, then import again.`)
    if (known)
      return {
        ...imported,
        summary: '',
        known: { id: known.id, differences: differencesOf(game, known, imported) },
      }
    const sheet = wholeSheet(game, settledSheet(game.traitRules, imported.sheet), imported)
    const said = Object.entries(sheet).filter(([, value]) => !['0', 'none', ''].includes(inWords(value)))
    const parts = said.map(([key, value]) =>
      isPlainObject(value) ? describeSheetEdit({ [key]: value }) : `${fieldLabel(key)} ${inWords(value)}`,
    )
    const wounds = Object.entries(imported.wounds ?? {}).map(
      ([kind, levels]) => levels > 0 && `${levels} ${kind}`,
    )
    const summary = [imported.npc && 'One of the Storyteller’s own', ...parts, ...wounds]
      .filter(Boolean)
      .join('; ')
    return { ...imported, sheet, summary }
  })
}

/** The one entry that carries out a plan, less the differences in `skipped`. Undefined where it would do nothing. */
export function importCall(
  plan: readonly PlannedImport[],
  from: string,
  newId: () => string,
  skipped: readonly string[] = [],
): RawCall | undefined {
  const add = plan
    .filter(({ known }) => !known)
    .map(({ name, game, sheet, npc, wounds }) => ({
      id: newId(),
      name,
      game,
      sheet,
      ...(npc && { npc, hideNumbers: true }),
      ...(Object.values(wounds ?? {}).some(Boolean) && { wounds }),
    }))
  const edit = plan.flatMap(({ known }) => {
    const changes =
      known?.differences.filter(({ key }) => !skipped.includes(key)).map(({ change }) => change) ?? []
    const sheet = {}
    for (const change of changes) if ('path' in change) merge(sheet, patchAt(change.path, change.value))
    const pools = Object.fromEntries(
      changes.flatMap((change) => ('pool' in change ? [[change.pool, change.by]] : [])),
    )
    return changes.length > 0 ? { character: known?.id, sheet, pools } : []
  })
  return add.length + edit.length > 0 ? { type: 'party.import', from, add, edit } : undefined
}
