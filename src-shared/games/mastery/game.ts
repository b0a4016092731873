import type { World } from '@shared/ledger/model/world'
import type { Game } from '@shared/table/base/game'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Feature } from '@shared/table/base/feature'
import { sheetParts } from './book'
import { rollContest } from './contests/roll-contest'
import { contests, contestSettled, damageOffered, offerClosed, sideRated } from './contests/contests'
import { pending, healDamage, offersLapse, takeDamage, waiveDamage } from './damage/damage'
import { oddsOfContest } from './odds/odds'
import { planContest } from './odds/contest-forecast'
import { phrases } from './phrases'
import { ratingText, readRating } from './ratings/scale'
import { fixes, switches } from './rules'
import { sample } from './sample/sample'
import { describeSheet, opening, pools, traits, type Hero, type HeroSheet } from './sheet'
import { abilityBought, itemUsedUp, setVirtue, virtueMoved } from './sheet-changes'
import { levels } from './vocabulary'
import { damageHealed, damageTaken, wounds, woundsOf, type Wound } from './damage/wounds'

export interface HeroView extends CharacterView<HeroSheet> {
  ap: number
  damage: Wound[]
}

function describeWounds({ id }: { id: string }, world: World): string[] {
  return woundsOf(world, id).map(({ label, level }) => `${levels[level]}: ${label}`)
}

export const mastery = {
  name: 'mastery',
  title: 'Mastery',
  traits,
  namedParts: ['ratings', 'items', 'virtues'],
  namedLists: [['spheres', 'abilities']],
  playersBuild: ['ratings', 'spheres', 'items', 'virtues', 'concentration'],
  ratings: {
    of: ({ ratings }: HeroSheet) => ratings,
    set: (name, rating) => ({ ratings: { [name]: rating } }),
    first: 13,
    write: ratingText,
    read: readRating,
  },
  opening,
  pools,
  play: {},
  switches,
  fixes,
  kinds: [contests, wounds],
  commands: [rollContest, takeDamage, waiveDamage, healDamage, setVirtue],
  events: [
    sideRated,
    contestSettled,
    damageOffered,
    offerClosed,
    damageTaken,
    damageHealed,
    abilityBought,
    itemUsedUp,
    virtueMoved,
  ],
  reactions: [offersLapse],
  reads: [planContest, oddsOfContest],
  isAtRest: () => true,
  viewCharacter: ({ id }, world) => ({ damage: woundsOf(world, id) }),
  describeCharacter: (hero: Hero, world) => [...describeSheet(hero.sheet), ...describeWounds(hero, world)],
  inBook: {
    parts: (hero: Hero, world) => [
      ...sheetParts(hero.sheet),
      { heading: 'Wounds', rows: describeWounds(hero, world).map((name) => ({ name })) },
    ],
  },
  pending,
  phrases,
  notable: ['contest.roll', 'damage.take'],
  sample,
} as const satisfies Game & Feature
