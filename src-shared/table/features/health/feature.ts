import { alsoFold } from '@shared/ledger/model/events'
import { total } from '@shared/ledger/model/sum'
import { characters } from '@shared/table/base/characters/characters'
import { characterCreated, characterEdited } from '@shared/table/base/sheets/sheet-events'
import { defineFeature } from '@shared/table/base/feature'
import { gameNamed, type Game } from '@shared/table/base/game'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import type { World, WritableWorld } from '@shared/ledger/model/world'
import type { Decision } from '@shared/ledger/deciding/decision'
import { causeOf, type Cause } from './blows/cause'
import { damageItems, describeLetGo, takingActions } from './blows/damage-items'
import { fixes } from './fixes'
import { damageDismissed, dismissDamage, harm } from './blows/harming'
import { isWound } from './health-lines'
import { explainHealth, planHarm } from './health-reads'
import { owedDamage, owedDamageFolds } from './blows/owed-damage'
import type { SoakRule, Soaking } from './soak/soak'
import {
  describeHealth,
  describeWounds,
  filled,
  unhurt,
  type Health,
  type Track,
  type TrackRules,
} from './track'
import { woundReopened } from './healing/reopening'
import { woundChanges, type WoundChange } from './wound-changes'
import { harmed, healed, healthIn, healthOf, woundEased } from './wounds'
import { phrases } from './phrases'
import { woundsOnRolls } from './hindrance'
import { soakByRule } from './soak/soak-terms'
import { heal, remedyApplied } from './healing/healing'
import { healingItems } from './healing/healing-items'
import type { Remedy } from './healing/remedies'

declare module '@shared/table/base/game' {
  interface Game {
    /** Its usual health track, in a game that keeps one. */
    track?: TrackRules
    /** The track that takes its place for some sheets, such as a spirit's. */
    ownTrack?(sheet: object): TrackRules | undefined
    /** The damage that one of its own subjects deals, to anyone or to one `target`. */
    causeOf?(world: World, id: string, target?: string): Cause | undefined
    /** The same for one that heals. */
    remedyOf?(world: World, id: string, target?: string): Remedy | undefined
    /** In a game where damage meets a soak roll. */
    soakOf?: SoakRule
    /** Makes that roll, and gives its successes. */
    rollSoak?(decision: Decision, soaking: Soaking): number
  }
}

declare module '@shared/table/base/characters/characters' {
  interface CharacterParts {
    /** In a game that keeps one: her health track. */
    track?: Track
  }
}

declare module '@shared/table/base/characters/character-view' {
  interface CharacterViewParts {
    health?: Health
  }
}

declare module '@shared/table/base/declaring/line' {
  interface Line {
    wounds: WoundChange[]
    /** For a wound or a healing: the entry that began its cause. */
    cause?: number
    /** True where its subject has damage to apply. */
    dealsDamage?: true
  }
}

/** Gives her the track that her sheet calls for, with the wounds that she has. */
function fitTrack(games: readonly Game[], world: WritableWorld, id: string): void {
  const { game, sheet, track } = world.need(characters, id)
  const rules = gameNamed(games, game)
  const usual = rules.ownTrack?.(sheet) ?? rules.track
  if (usual) world.update(characters, id, () => ({ track: { wounds: unhurt, ...track, usual } }))
}

export const health = defineFeature({
  name: 'health',
  commands: ({ games }) => [harm(games), heal(games), dismissDamage(games)],
  events: [harmed, healed, woundEased, woundReopened, damageDismissed, remedyApplied],
  kinds: [owedDamage.kind],
  phrases,
  folds: ({ games }) => [
    ...owedDamageFolds,
    alsoFold(characterCreated(games), (world, _, id) => fitTrack(games, world, id)),
    alsoFold(characterEdited(games), (world, _, id) => fitTrack(games, world, id)),
  ],
  fixes,
  reads: [explainHealth, planHarm],
  everyRoll: woundsOnRolls,
  diceRoll: soakByRule,
  seatActions: takingActions,
  pending: (world, { games }) => [...damageItems(games, world), ...healingItems(games, world)],
  viewCharacter: ({ id }, world) => ({ health: healthIn(world, id) }),
  describeCharacter({ id }, world) {
    const health = healthIn(world, id)
    if (!health) return []
    if (health.ranks) return [`Battle group: ${describeHealth(health)}`]
    return [`${health.title ? `${health.title} ${health.boxes}` : 'Health'}: ${describeHealth(health)}`]
  },
  inBook: { parts: () => [] },
  conditionOf({ id }, world) {
    const health = healthIn(world, id)
    return health && filled(health) > 0 ? describeHealth(health) : undefined
  },
  balancesOf: (character) => ({ health: describeWounds(healthOf(character) ?? unhurt) || 'Unhurt' }),
  asides: (telling, { games }) => describeLetGo(games, telling),
  summarize: (telling) => ({ wounds: woundChanges(telling) }),
  annotate({ subject }, { telling, timeline, parts }) {
    const from = (telling.first(harmed) ?? telling.first(remedyApplied))?.data.from
    const dealt =
      subject && telling.first(diceRolled) ? causeOf(parts.games, telling.after, subject) : undefined
    return {
      cause: from === undefined ? undefined : timeline.creatorOf(from)?.entry,
      dealsDamage: (dealt && total(dealt.damage) > 0) || undefined,
    }
  },
  isNotable: (line, world) =>
    line.type === 'health.harm'
      ? isWound(line, world)
      : line.type === 'health.heal' && line.cause !== undefined,
})
