import { sortBy } from 'es-toolkit'
import type { World } from '@shared/ledger/model/world'
import { gameNamed, type Game } from '../game'
import { shownTraitsOf, kindHeadings } from '../traits/traits'
import { characters, isWithheld, type Character } from '../characters/characters'
import { keepersOf } from '../characters/companions'
import { detailsOf } from './details'
import { gaugeText } from '../pools/pools'
import type { Registry } from '../assembly'
import { viewCharacter } from '../characters/character-view'
import { featuresFor } from '../feature'

function traitLines({ traitRules }: Game, world: World, { sheet }: Character): string[] {
  const traits = traitRules ? shownTraitsOf(traitRules, world, sheet) : []
  return Object.entries(kindHeadings).flatMap(([kind, heading]) => {
    const shown = traits
      .filter((trait) => trait.kind === kind && (trait.rating > 0 || trait.specialty))
      .map(({ name, rating, specialty }) => `${name} ${rating}${specialty ? ` (${specialty})` : ''}`)
    return shown.length > 0 ? `${heading}: ${shown.join(', ')}` : []
  })
}

function companionLines(world: World, keeper: Character): string[] {
  const names = world
    .all(characters)
    .filter(
      ({ id, sheet, retired }) =>
        sheet.companionOf === keeper.id && !retired && !isWithheld(world, id, keeper),
    )
    .map(({ name }) => name)
  return names.length > 0 ? [`${names.length > 1 ? 'Companions' : 'Companion'}: ${names.join(', ')}`] : []
}

function detailLines({ traitRules }: Game, { sheet }: Character): string[] {
  return detailsOf(sheet, traitRules?.details).flatMap(([label, text]) => `${label}: ${text}`.split('\n'))
}

/** A heading, and then the sheet. The private note is never among its lines. */
export function sheetText(registry: Registry, world: World, character: Character): string[] {
  const game = gameNamed(registry.games, character.game)
  const { name, player, retired, gauges, sheet } = viewCharacter(registry, world, character)
  const pools = gauges.map(gaugeText)
  const [keeper] = keepersOf(world, character)
  const labels = [
    game.title,
    keeper && !isWithheld(world, keeper.id, character) && `${keeper.name}’s companion`,
    player && `played by ${player}`,
    retired && 'retired',
  ].filter(Boolean)
  return [
    `${name} (${labels.join(', ')})`,
    ...('about' in sheet ? String(sheet.about).split('\n') : []),
    ...detailLines(game, character),
    pools.join(', '),
    ...sortBy(featuresFor(registry, character), [({ isListedLast = false }) => isListedLast]).flatMap(
      (feature) => feature.describeCharacter?.(character, world, registry) ?? [],
    ),
    ...traitLines(game, world, character),
    ...companionLines(world, character),
  ].filter(Boolean)
}
