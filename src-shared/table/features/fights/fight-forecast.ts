import { attempt } from 'es-toolkit'
import { total, type Sum } from '@shared/ledger/model/sum'
import { inPlay } from '@shared/table/base/characters/party'
import { gameNamed, type Game } from '@shared/table/base/game'
import { defineRead } from '@shared/table/base/declaring/reader'
import type { Entrant } from './entrants'
import { initiativeBonuses, openingOrder } from './initiative'
import { usableIn } from '../items/bonuses/bonuses'
import { usingField } from '../items/bonuses/on-rolls'
import { items } from '../items/items'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { World } from '@shared/ledger/model/world'
import type { Character } from '@shared/table/base/characters/characters'

export interface InitiativeForecast {
  character: string
  game: string
  /** Those that a pool of `dice` rolls. */
  traits?: string[]
  /** One `die` and a bonus, a pool of `dice`, or a typed `initiative` where nothing can be rolled. */
  takes: 'die' | 'dice' | 'initiative'
  /** The bonus or the pool. */
  terms: Sum
  total: number
  /** After a pool of `dice`: the points that her bonuses add. */
  bonuses?: Sum
  /** Her items that would bear on it if `using` listed them. */
  usable: Usable[]
  /** Why her game's roll cannot be made. */
  lacks?: string
}

export interface FightForecast {
  /** Everyone on stage, ready to be the `order` of `fight.begin`. */
  order: Pick<Entrant, 'character' | 'also'>[]
  /** For each character who is not retired. */
  initiatives: InitiativeForecast[]
}

function forecastFor(
  games: readonly Game[],
  world: World,
  character: Character,
  using: string[],
): InitiativeForecast {
  const { id, game } = character
  const rules = gameNamed(games, game).initiative
  const whose = { character: id, game }
  const hers = using.filter((item) => world.find(items, item)?.character === id)
  const [fault, own] = attempt<Sum | undefined, Error>(() => rules?.fromSheet(world, character, hers))
  if (!rules || !own)
    return { ...whose, takes: 'initiative', terms: [], total: 0, usable: [], lacks: fault?.message }
  const usable = usableIn(world, id, (listed) => [
    ...rules.fromSheet(world, character, listed),
    ...initiativeBonuses(world, character, listed),
  ])
  const bonuses = initiativeBonuses(world, character, hers)
  const terms = rules.takes.includes('die') ? [...own, ...bonuses] : own
  const rolled = { ...whose, terms, total: total(terms), usable }
  if (rules.takes.includes('die')) return { ...rolled, takes: 'die' }
  return { ...rolled, takes: 'dice', traits: rules.traits, ...(bonuses.length > 0 && { bonuses }) }
}

export const planFight = defineRead({
  type: 'fight.plan',
  summary: 'Who is on stage for a fight, and how each character’s initiative is rolled.',
  fields: { using: usingField.describe('Items that their owners list in their initiative.') },
  players: 'seen',
  answer: ({ registry: { games }, world }, { using = [] }): FightForecast => ({
    order: openingOrder(world),
    initiatives: inPlay(world).map((character) => forecastFor(games, world, character, using)),
  }),
})
