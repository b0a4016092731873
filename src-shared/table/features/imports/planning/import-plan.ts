import { isPlainObject } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { campaignState } from '@shared/table/base/campaign/campaign-state'
import { characters } from '@shared/table/base/characters/characters'
import { fieldLabel } from '@shared/ledger/wording/field-names'
import { describeSheetEdit } from '@shared/table/base/sheets/edits'
import { gameNamed, type Game } from '@shared/table/base/game'
import type { Imported, Setting } from '@shared/table/base/importing/importers'
import { folded } from '@shared/table/base/phrases/tokens'
import { settledSheet } from '@shared/table/base/traits/trait-edits'
import { traitsOf } from '@shared/table/base/traits/traits'
import { arrivingItems, itemDifferences, type ArrivingItem } from './arriving-items'
import { differencesOf, inWords, wholeSheet, type Difference } from './differences'

export interface PlannedImport extends Imported {
  /** For a newcomer: the sheet in words. */
  summary: string
  /** For a newcomer: her items. */
  arriving: ArrivingItem[]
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
    const arriving = arrivingItems(game, world, imported)
    if (known)
      return {
        ...imported,
        summary: '',
        arriving: [],
        known: {
          id: known.id,
          differences: [
            ...differencesOf(game, known, imported),
            ...itemDifferences(game, world, known.id, arriving),
          ],
        },
      }
    const sheet = wholeSheet(game, settledSheet(game.traitRules, imported.sheet), imported)
    const { being: usualBeing } = wholeSheet(game, {}, imported)
    const said = Object.entries(sheet).filter(
      ([key, value]) =>
        !['0', 'none', ''].includes(inWords(value)) && !(key === 'being' && value === usualBeing),
    )
    const parts = said.map(([key, value]) =>
      isPlainObject(value) || key === 'being'
        ? describeSheetEdit({ [key]: value })
        : `${fieldLabel(key)} ${inWords(value)}`,
    )
    const wounds = Object.entries(imported.wounds ?? {}).map(
      ([kind, levels]) => levels > 0 && `${levels} ${kind}`,
    )
    const pools = game.pools.map(({ name: pool, label }) => {
      const value = imported.pools?.[pool]
      return value !== undefined && `${label} now ${value}`
    })
    const summary = [imported.npc && 'One of the Storyteller’s own', ...parts, ...pools, ...wounds]
      .filter(Boolean)
      .join('; ')
    return { ...imported, sheet, summary, arriving }
  })
}
