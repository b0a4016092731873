import { defineFeature } from '@shared/table/base/feature'
import { describeStakes, planAttack } from './foresight/attack-forecast'
import { phrases } from './wording/phrases'
import { stepOf } from './wording/step-rows'
import { attackItems } from './wording/attack-items'
import { attacksIn } from './attack-view'
import { attackBegun, attackCounted, attackMoved } from './attacks'
import { describeDropped, dropAttack, droppedWithScene } from './dropping'
import { diceOffered } from './step-rolls'
import { beginAttack, defendAttack, rollDamage, soakAttack } from './steps'

declare module '@shared/table/base/feature' {
  interface TableParts {
    /** Each game whose attacks the ledger follows, and whether a defence and a soak in it are rolls. */
    attackGames?: { game: string; rollsDefence: boolean; rollsSoak: boolean }[]
  }
}

export const attacks = defineFeature({
  name: 'attacks',
  commands: ({ games }) => [
    beginAttack(games),
    defendAttack(games),
    rollDamage(games),
    soakAttack(games),
    dropAttack,
  ],
  events: ({ games }) => [attackBegun, attackCounted, attackMoved, diceOffered(games)],
  kinds: ({ games }) => [attacksIn(games)],
  reactions: droppedWithScene,
  reads: ({ games }) => [planAttack(games)],
  phrases,
  stakes: describeStakes,
  viewTable: (_, { games }) => ({
    attackGames: games.flatMap(({ name, attacks, soakOf }) =>
      attacks ? { game: name, rollsDefence: !attacks.raiseDefence, rollsSoak: soakOf !== undefined } : [],
    ),
  }),
  pending: (world, { games }) => attackItems(games, world),
  annotate: (line, { telling, parts }) => ({ step: stepOf(parts.games, line, telling) }),
  asides: describeDropped,
  // The story tells each attack once, by the step that ends it.
  isNotable: ({ type, outcome }) =>
    type.startsWith('attack.') && type !== 'attack.drop' && outcome?.result !== 'open',
})
