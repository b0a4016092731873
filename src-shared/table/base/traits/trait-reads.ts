import { id } from '@shared/ledger/input/fields'
import { patchAt } from '@shared/ledger/model/patch'
import { characters } from '../characters/characters'
import { sheetText } from '../sheets/sheet-text'
import { gameNamed } from '../game'
import { defineRead } from '../declaring/reader'
import type { Offer } from './prices'
import {
  hasNextDot,
  listsOf,
  shownTraitsOf,
  kindHeadings,
  type Trait,
  type TraitLists,
  type TraitRules,
} from './traits'

/** The merge patch that gives a trait this rating. */
export function raisedTo(rules: TraitRules, { usualName }: Trait, rating: number): Offer['sheet'] {
  const path = rules.inFields.find((field) => field.name === usualName)?.path ?? ['traits', usualName]
  return patchAt(path, rating)
}

function raising(rules: TraitRules, trait: Trait): Omit<Offer, 'price'> {
  const { name, usualName, kind, rating } = trait
  return {
    key: `trait:${usualName}`,
    group: { ...kindHeadings, ...rules.ownKinds }[kind] ?? kindHeadings.other,
    label: `${name} ${rating} → ${rating + 1}`,
    on: `${name} ${rating + 1}`,
    sheet: raisedTo(rules, trait, rating + 1),
  }
}

export const traitReads = [
  defineRead({
    type: 'traits.show',
    summary:
      'By game: the Abilities and details that a sheet offers, and the traits that have fields of their own.',
    fields: {},
    players: 'seen',
    answer: ({ registry, world }): Partial<Record<string, TraitLists>> =>
      Object.fromEntries(
        registry.games.flatMap(({ name, traitRules }) =>
          traitRules ? [[name, listsOf(traitRules, world)]] : [],
        ),
      ),
  }),
  defineRead({
    type: 'sheet.text',
    summary: 'A character’s sheet as lines of plain text, without the private note.',
    fields: { character: id },
    players: 'seen',
    answer: ({ registry, world }, { character }) => ({
      lines: sheetText(registry, world, world.need(characters, character)),
    }),
  }),
  defineRead({
    type: 'xp.offers',
    summary:
      'What a character can buy next, each with its price and the fields that `xp.spend` takes for it. In those, `{name}` stands for the name of a new spell, Charm or specialty.',
    fields: {
      character: id,
    },
    players: 'seen',
    answer({ registry, world }, { character }): { offers: Offer[] } {
      const { game, sheet } = world.need(characters, character)
      const rules = gameNamed(registry.games, game).traitRules
      if (!rules) return { offers: [] }
      const traits = shownTraitsOf(rules, world, sheet)
      const dots = traits
        .filter((trait) => hasNextDot(rules, trait))
        .map((trait) => ({
          ...raising(rules, trait),
          price: rules.price(world, sheet, trait),
          reminder: rules.reminder?.(trait),
        }))
      return { offers: [...dots, ...(rules.offers?.(world, sheet, traits) ?? [])] }
    },
  }),
] as const
