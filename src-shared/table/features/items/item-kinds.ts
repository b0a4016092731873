import { memoize } from 'es-toolkit'
import { z } from 'zod'
import type { Decision } from '@shared/ledger/deciding/decision'
import type { Fields } from '@shared/ledger/model/commands'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { either } from '@shared/ledger/wording/words'
import type { Character } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { commonFields, type ItemShape } from './item-fields'
import { itemsOf, type Item } from './items'

/** An item's own numbers in a few words. */
export interface KindWords {
  /** What stands beside its name: "Melee, lethal". */
  about?: string
  /** "Soak +1 die". */
  does?: string
  /** What a sheet draws as buttons, for a sheet that is only text: "Rotes: Call the wind". */
  also?: string
}

interface KindDefinition<Shape extends z.ZodRawShape, Figures> {
  name: string
  label: string
  /** What it is listed under on a sheet. */
  heading: string
  /** True for what is part of its owner, as a Merit is. Once she is built, only the Storyteller can take it from her. */
  isPersonal?: boolean
  /** Its own fields, each optional and without a default. */
  fields: Shape
  /** What a form fills in for a new one, where that is likelier than what a call takes by default. */
  starts?: Record<string, string>
  /** Fills in what was not typed. */
  figures(typed: Fields<Shape>): Figures
  describe?(figures: Figures, world: World, owner?: Character): KindWords
}

/** One kind of item in one game. */
export interface ItemKind<Figures = object> extends KindDefinition<z.ZodRawShape, Figures> {
  is(item: Item): item is Item<Figures & object>
  /** Her active ones, in the order that they were added. */
  of(world: World, character: string): Item<Figures & object>[]
}

export function defineItemKind<Shape extends z.ZodRawShape, Figures extends object>(
  game: string,
  definition: KindDefinition<Shape, Figures>,
): ItemKind<Figures> {
  const is = (item: Item): item is Item<Figures> => item.game === game && item.fields.kind === definition.name
  return {
    ...(definition as KindDefinition<z.ZodRawShape, Figures>),
    is,
    of: (world, character) =>
      itemsOf(world, character)
        .filter(is)
        .filter(({ fields }) => fields.active),
  }
}

/** A kind that has only the fields of every item. */
export function plainKind(game: string, name: string, label: string, heading: string): ItemKind {
  return defineItemKind(game, { name, label, heading, fields: {}, figures: () => ({}) })
}

export function personalKind(...named: Parameters<typeof plainKind>): ItemKind {
  return { ...plainKind(...named), isPersonal: true }
}

export const armsHeading = 'Weapons and armour'

export function sharedKinds(game: string): ItemKind[] {
  return [
    plainKind(game, 'gear', 'Gear', 'Gear'),
    personalKind(game, 'merit', 'Merit', 'Merits and Flaws'),
    personalKind(game, 'flaw', 'Flaw', 'Merits and Flaws'),
  ]
}

export interface ItemRules {
  kinds: readonly ItemKind[]
  /** What any of its items may have, beyond the fields of every game's. */
  fields?: z.ZodRawShape
  /** What its stores hold. */
  storeLabel: string
  /** The pool that `item.draw` fills, in a game that has one. */
  drawsInto?: string
  /** Whether a bonus can change a difficulty. */
  easesRolls: boolean
  /** What a bonus on soak adds. */
  soakIn: 'dice' | 'points'
  /** In a game whose items can stay in use: puts an imported one in use, holding that much of each pool, at no cost. */
  resume?(decision: Decision, item: Item, committed: Record<string, number>): void
}

declare module '@shared/table/base/game' {
  interface Game {
    /** In a game whose characters keep items in the ledger. */
    items?: ItemRules
  }
}

export function itemRulesOf({ items, title }: Game): ItemRules {
  if (!items) throw new Refusal('state', `A ${title} character keeps her items on her sheet.`, 'character')
  return items
}

export function needKind(game: Game, name: unknown, field = 'kind'): ItemKind {
  const { kinds } = itemRulesOf(game)
  const kind = kinds.find((candidate) => candidate.name === name)
  if (kind) return kind
  const names = either(kinds.map((known) => known.name))
  throw new Refusal('input', `In ${game.title}, an item’s kind is ${names}.`, field)
}

/** Every field that an item of any game may have. Each item is then held to its own kind's. */
export function itemShape(games: readonly Game[]): ItemShape {
  const rules = games.flatMap(({ items }) => items ?? [])
  const kinds = rules.flatMap(({ kinds }) => kinds)
  return Object.assign({}, commonFields, ...[...rules, ...kinds].map(({ fields }) => fields), commonFields, {
    kind: z.enum([...new Set(kinds.map(({ name }) => name))]),
  })
}

const schemasIn = memoize(
  ({ kinds, fields }: ItemRules): Map<ItemKind, z.ZodObject> =>
    new Map(kinds.map((kind) => [kind, z.strictObject({ ...commonFields, ...fields, ...kind.fields })])),
)

export function schemaOf(game: Game, kind: ItemKind): z.ZodObject {
  return schemasIn(itemRulesOf(game)).get(kind) as z.ZodObject
}
