import { figure } from '@shared/ledger/wording/words'
import { defineFeature } from '@shared/table/base/feature'
import type { InitiativeRules } from './entrants'
import { addExtras, extraEnlisted, extrasGoHome } from './extras'
import { askedItems } from './asked-items'
import { planFight } from './fight-forecast'
import { adjustInitiative, beginFight, endFight, joinFight, leaveFight, nextTurn } from './fighting'
import {
  currentFight,
  fighterAsked,
  fightEvents,
  fights as fightKind,
  initiativeOf,
  viewCurrentFight,
  type FightView,
} from './fights'
import { fixes } from './fixes'
import { endRound } from './round-end'
import { afterRound, afterScene } from './turns'
import { phrases } from './phrases'

declare module '@shared/table/base/game' {
  interface Game {
    /** Without these, a character joins a fight with a typed number. */
    initiative?: InitiativeRules
  }
}

declare module '@shared/table/base/feature' {
  interface TableParts {
    /** The fight that is under way. */
    fight?: FightView
  }
}

declare module '@shared/table/base/declaring/line' {
  interface Line {
    /** True where a fight begins by asking someone to roll her initiative. */
    asksInitiative?: true
  }
}

export const fights = defineFeature({
  name: 'fights',
  commands: ({ games }) => [
    addExtras(games),
    beginFight(games),
    joinFight(games),
    leaveFight,
    nextTurn,
    endFight,
    adjustInitiative,
    endRound,
  ],
  events: [extraEnlisted, ...fightEvents],
  kinds: [fightKind],
  phrases,
  reactions: [afterRound, afterScene, extrasGoHome],
  fixes,
  reads: [planFight],
  pending: (world, { games }) => askedItems(games, world),
  viewTable: (world) => ({ fight: viewCurrentFight(world) }),
  annotate: (_, { telling }) => (telling.first(fighterAsked) ? { asksInitiative: true } : {}),
  balancesOf(character, world): Record<string, string> {
    const fight = currentFight(world)
    const initiative = fight && character && initiativeOf(fight, character.id)
    return initiative === undefined ? {} : { Initiative: figure(initiative) }
  },
  notable: ['fight.begin', 'fight.end'],
})
