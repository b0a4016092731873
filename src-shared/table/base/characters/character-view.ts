import type { World } from '@shared/ledger/model/world'
import { featuresFor, type Parts } from '../feature'
import { gameNamed } from '../game'
import { gaugesOf, poolValue, type Gauge } from '../pools/pools'
import { viewSavedRolls, type SavedRollView } from '../rolls/saved-rolls'
import type { Character, Group } from './characters'
import { colourOf } from './colours'
import type { PersonalSheet } from '../sheets/sheet-schemas'

/** What features add to a character's view. Each adds its own fields to this type, with `declare module`. */
export interface CharacterViewParts {}

export interface CharacterView<Sheet = object> extends CharacterViewParts {
  id: string
  name: string
  game: string
  npc: boolean
  hideNumbers: boolean
  /** In the players' view of her, which then has no pools and none of her game's fields. */
  numbersHidden?: true
  offStage: boolean
  retired: boolean
  player?: string
  /** The id of the character whose companion she is. */
  companionOf?: string
  sheet: Sheet
  xp: number
  xpEarned: number
  xpSpent: number
  /** Her game's other pools of experience, whether or not she has had any. */
  otherExperience?: { name: string; label: string; value: number }[]
  /** The table's own counters, by name. The game's pools are fields of the view itself. */
  pools: Record<string, number>
  /** Every pool that she has a use for, in order, with its label and maximum. */
  gauges: Gauge[]
  savedRolls: SavedRollView[]
  /** Her sheet's, or one that is chosen for her. */
  colour: string
  /** A picture's address. */
  portrait?: string
  group?: Group
}

export function viewCharacter(parts: Parts, world: World, character: Character): CharacterView {
  const { games } = parts
  const { id, name, game, npc, hideNumbers, offStage, retired, sheet, xpSpent } = character
  const values = (own: boolean): Record<string, number> =>
    Object.fromEntries(
      character.pools.filter((pool) => (pool.own ?? false) === own).map((pool) => [pool.name, pool.value]),
    )
  const { pools: poolRules, plainRoll } = gameNamed(games, game)
  const xp = poolValue(character, 'xp')
  const otherExperience = poolRules
    .filter(({ experience }) => experience)
    .map(({ name, label }) => ({ name, label, value: poolValue(character, name) }))
  const view: CharacterView = {
    id,
    name,
    game,
    npc,
    hideNumbers,
    offStage,
    retired,
    player: sheet.player,
    companionOf: sheet.companionOf,
    sheet,
    ...Object.fromEntries(otherExperience.map(({ name, value }) => [name, value])),
    ...(otherExperience.length > 0 && { otherExperience }),
    ...values(false),
    xp,
    xpEarned: xp + xpSpent,
    xpSpent,
    colour: colourOf(world, character),
    portrait: (sheet as PersonalSheet).portrait,
    group: character.group,
    pools: values(true),
    gauges: gaugesOf(games, character).filter(
      ({ name, own, value }) =>
        own || !poolRules.find((rule) => rule.name === name)?.isUnused?.(character, value),
    ),
    savedRolls: viewSavedRolls(plainRoll, world, character),
  }
  return Object.assign(
    view,
    ...featuresFor(parts, character).map((feature) => feature.viewCharacter?.(character, world, parts)),
  )
}
