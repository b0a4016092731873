import { term, type Sum } from '@shared/ledger/model/sum'
import type { z } from 'zod'
import type { Decision, Judge } from '@shared/ledger/deciding/decision'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import type { Telling, Told } from '@shared/ledger/wording/telling'
import { gameNamed, type Game } from '@shared/table/base/game'
import type { Occasion } from '@shared/table/base/rolls/plain/make-roll'
import type { PlainRollRules } from '@shared/table/base/rolls/plain/plain-roll-rules'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import type { SoakRule } from '../health/soak/soak'
import type { ItemKind } from '../items/item-kinds'
import type { Item } from '../items/items'
import type { OpeningCall } from './attack-fields'
import type { Attack, Opening, Step } from './attacks'
import type { StepRow } from './wording/step-row'

/** The usual terms of one step's roll. The call's own stand over them. */
export type StepRoll = Omit<Occasion, 'purpose' | 'character'>

export interface HiddenSides {
  attacker: boolean
  defender: boolean
}

/** What an attack's damage does. */
export interface Effect {
  /** What it is counted in: "Initiative". */
  unit: string
  /** What a roll of so many dice deals beyond its successes. */
  added?(dice: number): number
  /** The damage that puts the target in Crash, where it can. */
  toCrash?: number
}

/**
 * All that is one game's own in an attack. Each `world` has the switches that the attack began under. A game has a soak
 * step if it has `soakOf`.
 */
export interface AttackRules<Terms extends object = object> {
  /** Its own fields of `attack.begin`, each optional. */
  fields?: z.ZodRawShape
  weapons: ItemKind
  /** Whether a typed line can mean this weapon by "shoots". */
  isRanged(weapon: Item): boolean
  /** Makes the game's checks, and gives what the attack keeps. Forecasts use it too. */
  open(
    judge: Judge,
    world: World,
    call: OpeningCall & RollTerms,
    weapon?: Item,
  ): Pick<Opening<Terms>, 'terms' | 'damageKind'>
  attackRoll(world: World, attack: Attack<Terms>, roll: RollTerms): StepRoll
  /** Whether its successes hit, as they stand. A botch never does. */
  isHit(attack: Attack<Terms>): boolean
  /** Where a defence is a roll, whose successes come off the attack's. */
  defenceRoll?(world: World, attack: Attack<Terms>): StepRoll
  /** Where it is not: pays for the defence, and gives the terms that it changes. */
  raiseDefence?(decision: Decision, attack: Attack<Terms>, call: RollTerms): Partial<Terms>
  /** Its `poolTerms` are the damage dice. Where they come to nothing, the step takes no dice. */
  damageRoll(world: World, attack: Attack<Terms>, roll: RollTerms): StepRoll
  /** Whether the dice that this damage roll would get tell more of the target's numbers than the usual roll's do. */
  soundsOut?(world: World, attack: Attack<Terms>, roll: RollTerms): boolean
  /** For the odds, where damage is no plain wound. */
  effectOf?(world: World, attack: Attack<Terms>): Effect
  /** What it adds to a step's forecast. It must leave out the numbers of a side that is hidden. */
  foresee?(world: World, attack: Attack<Terms>, step: Step, roll: RollTerms, hidden: HiddenSides): object
  /** Deals the damage where it is no plain wound, and gives the levels dealt. Undefined leaves it to the health track. */
  land?(decision: Decision, attack: Attack<Terms>, dice: Sum): number | undefined
  /** Emits what else follows from a step. `attack` is as the step leaves it. */
  afterStep?(decision: Decision, attack: Attack<Terms>, step: Step): void
  /** Those of its terms that the players keep while either side's numbers are hidden. */
  openTerms?(attack: Attack<Terms>, hidden: HiddenSides): Partial<Terms>
  /** What it adds to the attack's view, from such terms as the reader has. */
  view?(terms: Partial<Terms>): object
  /** Rewords a step's line. For the players, `telling` lacks the characters whose numbers are hidden, and their events. */
  retell?(told: Told, step: Step, attack: Attack<Partial<Terms>>, telling: Telling): Told
  /** The same for its row in the attack's block. */
  rewordRow?(row: StepRow, step: Step, attack: Attack<Partial<Terms>>, telling: Telling): StepRow
}

declare module '@shared/table/base/game' {
  interface Game {
    /** In a game whose attacks the ledger follows. It needs `plainRoll` too. */
    attacks?: AttackRules
  }
}

/** What an attack needs of its game. */
export interface Combat {
  attacks: AttackRules
  plainRoll: PlainRollRules
  soakOf?: SoakRule
}

export function combatIn(games: readonly Game[], game: string): Combat {
  const { attacks, plainRoll, soakOf, title } = gameNamed(games, game)
  if (attacks && plainRoll) return { attacks, plainRoll, soakOf }
  throw new Refusal('state', `The ledger does not follow attacks in ${title}.`, 'character')
}

/** A term that comes from the weapon. Where that is secret, the players' table has no name for it. */
export function weaponTerm({ weapon, isArmed }: Attack, label: string, value: number): Sum {
  return value === 0 ? [] : [term(isArmed && !weapon ? 'Other' : label, value, weapon)]
}
