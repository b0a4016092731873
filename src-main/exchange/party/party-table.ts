import { stringify } from 'csv-stringify/sync'
import { difference, merge, sumBy, uniq } from 'es-toolkit'
import { registry } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { patchAt } from '@shared/ledger/model/patch'
import { Refusal } from '@shared/ledger/model/refusal'
import { either } from '@shared/ledger/wording/words'
import type { Game, PoolRule } from '@shared/table/base/game'
import type { Imported, Setting } from '@shared/table/base/importing/importers'
import { fractionOf, isDash, numberOf } from './cells'
import { layoutOf, type Layout, type Listing, type Row } from './layout'
import { columnFor, gameColumns, keyOf, meaningOf, ratingsField, renamedBy } from './party-columns'

export function partyTemplate(): string {
  const headers = uniq(registry.games.flatMap(gameColumns).map(({ path }) => path.at(-1)))
  return stringify([['name', 'game', ...headers]], { bom: true, record_delimiter: 'windows' })
}

const isGameHeader = (header: string): boolean => keyOf(header) === 'game'

/** The trait on the game's lists that a header names. */
function listedTrait(setting: Setting, game: Game, header: string): string | undefined {
  const key = meaningOf(header)
  return setting.listed[game.name]?.find((name) => keyOf(name) === key)
}

function knows(setting: Setting, game: Game, header: string): boolean {
  return Boolean(columnFor(game, header) ?? listedTrait(setting, game, header))
}

/** Each test keeps the games that pass it best, until one is left. `filled` are the headers that have a value. */
function likelyGames(setting: Setting, filled: string[], headers: string[]): Game[] {
  const isOnlyIn = (game: Game, header: string): boolean =>
    columnFor(game, header) !== undefined &&
    !registry.games.some((other) => other !== game && knows(setting, other, header))
  const count = (some: string[], test: (header: string) => boolean): number =>
    sumBy(some, (header) => Number(test(header)))
  const tests: ((game: Game) => number)[] = [
    (game) => Number(filled.some((header) => isOnlyIn(game, header))),
    (game) => Number(headers.some((header) => isOnlyIn(game, header))),
    (game) => Number(setting.games.includes(game.name)),
    (game) => count(filled, (header) => knows(setting, game, header)),
    (game) => Number(filled.every((header) => columnFor(game, header))),
  ]
  return tests.reduce(
    (left, test) => {
      const best = Math.max(...left.map(test))
      return left.filter((game) => test(game) === best)
    },
    [...registry.games],
  )
}

function gameCalled(written: string): Game | undefined {
  const key = keyOf(written)
  return registry.games.find(
    ({ name, title, otherTitles }) => [name, keyOf(title)].includes(key) || otherTitles?.test(key),
  )
}

/** A header that is no field, with a rating under it and perhaps a specialty: "3", "●●●○○ (Pistols)". */
function traitIn(setting: Setting, game: Game, header: string, cell: string): object | undefined {
  const field = ratingsField(game)
  const listed = listedTrait(setting, game, header)
  const isAnothersField = !listed && registry.games.some((other) => columnFor(other, header))
  if (!field || isAnothersField || !/\p{L}/u.test(header)) return undefined
  const name = listed ?? header.replace(/\s+/g, ' ')
  const [, written = cell, specialty] = (game.traitRules && /^([^(]{1,30}?)\s*\((.+)\)$/.exec(cell)) ?? []
  const rating = numberOf(written) ?? (!game.traitRules && /^\d+[wm]\d*$/i.test(cell) ? cell : undefined)
  // A year or a telephone number is no trait.
  if (rating === undefined || (!listed && Number(rating) > limits.dice)) return undefined
  const [usual, ownName] = renamedBy(header) ?? []
  return {
    [field]: { [name]: rating },
    ...(specialty && { specialties: { [name]: specialty } }),
    // A header such as “Data” also renames its field, so that the rating above goes to Correspondence.
    ...(usual && rating && columnFor(game, usual) && { names: { [usual]: ownName } }),
  }
}

/** A pool that only some sheets have, such as motes or Limit. No field of the sheet says what it holds. */
function poolOf(game: Game, header: string): PoolRule | undefined {
  return game.pools.find(
    ({ name, isFor }) => isFor && !(name in game.opening) && keyOf(name) === meaningOf(header),
  )
}

function characterOf(
  setting: Setting,
  { headers, nameAt, heads, listings }: Layout,
  { origin, cells }: Listing,
): Imported {
  const fault = (header: string, what: string): Refusal =>
    new Refusal('input', `${origin}, ${heads} “${header}”: ${what}.`)
  const unfit = (header: string, cell: string, wants: string): Refusal => {
    const advice = /^\d{4}-\d\d-\d\d$/.test(cell) ? '. A spreadsheet takes 4/6 for a date: write 4 of 6' : ''
    return fault(header, `“${cell.slice(0, 60)}” is not ${wants}${advice}`)
  }
  if (cells.length > headers.length)
    throw new Refusal('input', `${origin} has more cells than the header has columns.`)
  const name = cells[nameAt]?.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  if (!name) throw fault(headers[nameAt] || 'name', 'it is empty')

  const given = cells.flatMap((cell, index) =>
    cell && index !== nameAt ? { header: headers[index] ?? '', cell } : [],
  )
  const fields = given.filter(({ header }) => !isGameHeader(header))
  const written = given.find(({ header, cell }) => isGameHeader(header) && !isDash(cell))?.cell
  const filled = fields.filter(({ cell }) => !isDash(cell)).map(({ header }) => header)
  const [game, another] = written ? [gameCalled(written)] : likelyGames(setting, filled, headers)
  const choices = either(registry.games.map((candidate) => candidate.name))
  if (!game) throw fault('game', `it must be ${choices}, not “${written?.slice(0, 60)}”`)
  if (another)
    throw new Refusal(
      'input',
      `${origin}: nothing says which game ${name} is from. Add a ${heads} “game”, with ${choices}.`,
    )

  // A column named after a trait, such as Appearance, may hold descriptions. Text is a fault only among numbers.
  const holdsNumbers = (header: string): boolean =>
    listings.some((other) => /^[\d●•○]/.test(other.cells[headers.indexOf(header)] ?? ''))
  const imported: Imported = { name, game: game.name, origin, sheet: {}, ignored: [], remarks: [] }
  for (const { header, cell } of fields) {
    const column = columnFor(game, header)
    if (!column || (isDash(cell) && (column.read !== numberOf || column.path[0] === 'defaultPool'))) continue
    const value = column.read(cell)
    if (value === undefined) throw unfit(header, cell, column.wants)
    const pool = column.path[0] === 'willpower' || poolOf(game, header) ? fractionOf(cell) : undefined
    merge(imported.sheet, patchAt(column.path, pool?.of ?? value))
    if (pool && column.path[0] === 'willpower') imported.sheet.currentWillpower = pool.value
  }
  // The sheet's fields come first, since they say which pools she has.
  for (const { header, cell } of fields) {
    const column = columnFor(game, header)
    const pool = poolOf(game, header)
    const held = column ? fractionOf(cell)?.value : numberOf(cell)
    if (pool?.isFor?.(imported.sheet) && held !== undefined) {
      imported.pools = { ...imported.pools, [pool.name]: held }
      continue
    }
    if (column) continue
    const trait = traitIn(setting, game, header, cell)
    const detail = game.traitRules?.details.find((label) => keyOf(label) === keyOf(header))
    if (trait) merge(imported.sheet, trait)
    else if (detail && !isDash(cell)) merge(imported.sheet, { details: { [detail]: cell } })
    else if (listedTrait(setting, game, header) && holdsNumbers(header))
      throw unfit(header, cell, 'a whole number')
    else if (!isDash(cell))
      imported.ignored.push(header ? `the ${heads} “${header}”` : `a ${heads} with no header`)
  }
  return imported
}

/** The characters in a spreadsheet's rows, or undefined where no header for names is near the top. */
export function readParty(setting: Setting, rows: Row[]): Imported[] | undefined {
  const isKnown = (header: string): boolean =>
    isGameHeader(header) || registry.games.some((game) => knows(setting, game, header))
  const layout = layoutOf(rows, isKnown)
  if (!layout) return undefined
  const keys = layout.headers.map(meaningOf)
  const twice = layout.headers.find((_, index) => keys[index] && keys.indexOf(keys[index]) < index)
  if (twice) throw new Refusal('input', `The table has the ${layout.heads} “${twice}” twice.`)
  const totals = layout.listings.filter(({ cells }) => /^totals?$/.test(keyOf(cells[layout.nameAt] ?? '')))
  const party = difference(layout.listings, totals).map((listing) => characterOf(setting, layout, listing))
  party[0]?.ignored.push(...totals.map(({ origin }) => `${origin}, as a total`))
  return party
}
