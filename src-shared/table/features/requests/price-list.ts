import { upperFirst } from 'es-toolkit'
import { id, name } from '@shared/ledger/input/fields'
import type { Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { defineRead } from '@shared/table/base/declaring/reader'
import { gameNamed, type Game } from '@shared/table/base/game'
import { asTyped } from '@shared/table/base/phrases/tokens'
import { hasNextDot, shownTraitsOf } from '@shared/table/base/traits/traits'
import { findRaise, namedOffers, wishFor, type Wish } from './raises'
import { describeWish, priceOf, raiseAsked, requestFor, requestsOf } from './requests'

/** One thing that she could ask for next. */
export interface PricedRaise {
  key: string
  label: string
  /** For a rating: "2 to 3". */
  step?: string
  /** For a rating: what the entry would say that the XP went on, such as "Alertness 3". */
  on?: string
  /** True for a rating that she has no dot in yet. */
  isNew?: boolean
  /** True for one that neither her sheet nor the game lists. */
  isUnlisted?: boolean
  /** Undefined where the Storyteller names it. */
  price?: number
  terms: Sum
  /** The fields of its `xp.request`. */
  wish: Wish
  /** What she must type as the wish's `name`. */
  asks?: string
  /** The typed line, after her name. One that `asks` takes the name last, in quotation marks. */
  line: string
  reminder?: string
  /** The id of her request for it, if one is waiting. */
  request?: string
}

export interface WaitingRaise {
  request: string
  label: string
  step?: string
  price?: number
}

export interface PriceList {
  raises: PricedRaise[]
  waiting: WaitingRaise[]
}

/** The names of her ratings, as her sheet shows them. */
export function ratingNames(games: readonly Game[], world: World, { game, sheet }: Character): string[] {
  const { traitRules, ratings } = gameNamed(games, game)
  if (traitRules) return shownTraitsOf(traitRules, world, sheet).map(({ name }) => name)
  return Object.keys(ratings?.of(sheet) ?? {})
}

/** Those of them that have a next dot. */
function raisable(games: readonly Game[], world: World, character: Character): string[] {
  const rules = gameNamed(games, character.game).traitRules
  if (!rules) return ratingNames(games, world, character)
  return shownTraitsOf(rules, world, character.sheet).flatMap((trait) =>
    hasNextDot(rules, trait) ? trait.name : [],
  )
}

/** The ways in which she could gain a trait that is on no list. */
function newWishes({ traitRules, ratings }: Game, trait: string): Wish[] {
  if (!traitRules) return ratings ? [{ trait, to: ratings.first }] : []
  return (['ability', 'background'] as const).map((kind) => ({ trait, kind }))
}

export function priceList(
  games: readonly Game[],
  world: World,
  character: Character,
  unlisted?: string,
): PriceList {
  const listed = raisable(games, world, character).map((trait): Wish => ({ trait }))
  const isUnlisted = unlisted && !findRaise(games, world, character, { trait: unlisted })
  const wishes = [...listed, ...(isUnlisted ? newWishes(gameNamed(games, character.game), unlisted) : [])]
  const ratings = wishes.flatMap((wish): PricedRaise | [] => {
    const { trait = '', kind } = wish
    const raise = findRaise(games, world, character, wish)
    if (!raise) return []
    return {
      key: `${kind ?? 'trait'}:${raise.key}`,
      label: trait,
      step: kind ? `a new ${upperFirst(kind)}` : raise.step?.text,
      isUnlisted: !listed.includes(wish),
      on: raise.spend.on,
      isNew: raise.step?.from === 0,
      price: priceOf(raise),
      terms: raise.price,
      wish,
      line: `buys ${asTyped(trait)}`,
      reminder: raise.reminder,
      request: requestFor(games, world, character.id, raise)?.id,
    }
  })
  const named = namedOffers(games, world, character).map((offer): PricedRaise => {
    const { key, label, price, asks, reminder } = offer
    const wish = wishFor(offer)
    const line = ['buys', wish.buy, wish.to, wish.trait && asTyped(wish.trait)].filter(Boolean).join(' ')
    return { key, label, price: priceOf(offer), terms: price, wish, asks, line, reminder }
  })
  return {
    raises: [...ratings, ...named],
    waiting: requestsOf(world, character.id).map((request) => {
      const raise = raiseAsked(games, world, request)
      const label = raise?.spend.on ?? describeWish(request.wish)
      return { request: request.id, label, step: raise?.step?.text, price: priceOf(raise) }
    }),
  }
}

export const showPrices = defineRead({
  type: 'xp.prices',
  summary:
    'Each raise that a character could ask for next, with its price, its fields for `xp.request` and its typed line; and her requests that are waiting.',
  fields: {
    character: id,
    named: name.optional().describe('A trait that may be on no list, to price as a new one.'),
  },
  players: 'seen',
  answer: ({ registry, world }, { character, named }): PriceList =>
    priceList(registry.games, world, world.need(characters, character), named),
})
