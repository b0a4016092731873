import { omit, pick } from 'es-toolkit'
import type { Decision } from '@shared/ledger/deciding/decision'
import { defineEvent, type EventType } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { ifAny, sum, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { decidingUnder, underRules } from '@shared/table/base/campaign/kept-rules'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { makeRoll, withUsual, type Occasion } from '@shared/table/base/rolls/plain/make-roll'
import { lenient, reckon } from '@shared/table/base/rolls/plain/roll-pool'
import { checkForGame } from '@shared/table/base/rolls/plain/roll-call'
import { isTotal, type RollTerms } from '@shared/table/base/rolls/roll-fields'
import type { SavedSoak, SoakPool } from '../health/soak/soak'
import { isUsual } from '../health/soak/usual-soak'
import { combatIn, type Combat, type StepRoll } from './attack-rules'
import { attacks, rollerOf, type Attack, type Step } from './attacks'

export const stepLabels: Record<Step, string> = {
  begin: 'Attack',
  defend: 'Defence',
  damage: 'Damage',
  soak: 'Soak',
}

/** A step's own fields. `savedSoak` is the saved roll that a soak meant. */
export type StepCall = RollTerms & { savedSoak?: SavedSoak }

export function soakAgainst(combat: Combat, world: World, attack: Attack, call: StepCall = {}): SoakPool {
  const defender = world.need(characters, attack.defender)
  const kept = underRules(world, attack.rules)
  return (
    combat.soakOf?.(kept, defender, { kind: attack.damageKind }, call.savedSoak, call.using) ?? { dice: [] }
  )
}

function usualRoll(combat: Combat, world: World, attack: Attack, step: Step, call: StepCall): StepRoll {
  const rules = combat.attacks
  const kept = underRules(world, attack.rules)
  if (step === 'begin') return rules.attackRoll(kept, attack, call)
  if (step === 'defend') return rules.defenceRoll?.(kept, attack) ?? { poolTerms: [] }
  if (step === 'damage')
    return { kind: 'damage', damageKind: attack.damageKind, ...rules.damageRoll(kept, attack, call) }
  const { dice, saved = {} } = soakAgainst(combat, world, attack, call)
  return { kind: 'soak', ...pick(saved, ['difficulty', 'specialty']), poolTerms: dice }
}

/** The step whose dice an open attack is waiting for. */
export function stepDue({ status }: Attack): 'damage' | 'soak' | undefined {
  return status === 'hit' ? 'damage' : status === 'soaking' ? 'soak' : undefined
}

/** Who rolls a step, and with what. */
export function occasionOf(
  combat: Combat,
  world: World,
  attack: Attack,
  step: Step,
  call: StepCall = {},
): Occasion {
  const usual = usualRoll(combat, world, attack, step, call)
  const whose = { purpose: stepLabels[step], character: rollerOf(attack, step) }
  // A bare pool takes nothing from the sheet.
  if (call.pool !== undefined) return { ...omit(usual, ['poolTerms', 'extra']), ...whose }
  if (call.traits || !usual.poolTerms) return { ...omit(usual, ['poolTerms']), ...whose }
  const unseen = step === stepDue(attack) ? (attack.unseenDice ?? 0) : 0
  const poolTerms = sum(...usual.poolTerms, ifAny('Other', unseen))
  return { ...usual, ...whose, poolTerms, pool: total(poolTerms) }
}

/** The dice of a damage or soak step, with nothing added. */
export function diceOf(combat: Combat, world: World, attack: Attack, step: 'damage' | 'soak'): number {
  return Math.max(0, occasionOf(combat, world, attack, step).pool ?? 0)
}

/** A step's dice with all that the call adds. */
export function poolOf(
  combat: Combat,
  world: World,
  attack: Attack,
  step: Step,
  call: StepCall,
  isNewInput = true,
): Sum {
  const roll = withUsual(call, occasionOf(combat, world, attack, step, call))
  return reckon({ ...lenient, isNewInput }, combat.plainRoll, underRules(world, attack.rules), roll).pool
}

/** For the players, who could otherwise find a hidden target's numbers by trying what each bonus would give. */
export function checkNotSounding(games: readonly Game[], world: World, attack: Attack, call: StepCall): void {
  const { hideNumbers, name } = world.need(characters, attack.defender)
  if (hideNumbers && combatIn(games, attack.game).attacks.soundsOut?.(world, attack, call))
    throw new Refusal(
      'seat',
      `What that does to this damage depends on ${name}’s numbers, so the Storyteller must enter it.`,
    )
}

/** Whether a damage or soak step has nothing to roll. */
function takesNoDice({ kind, pool = 0 }: Occasion, call: StepCall): boolean {
  return (kind === 'damage' || kind === 'soak') && isUsual(call) && pool + (call.bonusDice ?? 0) < 1
}

/** Makes a step's roll. `call` keeps its dice. */
export function rollStep(
  games: readonly Game[],
  decision: Decision,
  attack: Attack,
  step: Step,
  call: StepCall,
): { successes: number; botch: boolean } {
  const combat = combatIn(games, attack.game)
  const occasion = occasionOf(combat, decision.world, attack, step, call)
  checkForGame(games, combat.plainRoll, { kind: occasion.kind, ...call })
  if (takesNoDice(occasion, call) && !call.dice?.length && !call.successes) {
    // An empty throw is recorded, so that a correction which gives the step dice can flag it.
    if (!isTotal(call)) decision.dice(call, 0)
    return { successes: 0, botch: false }
  }
  return makeRoll(decidingUnder(decision, attack.rules), combat.plainRoll, call, occasion)
}

interface Offer {
  attack: string
  dice: number
  /** In the players' copy: how many of those their own table does not account for. */
  unseen?: number
}

/** The dice that the next step takes. The players are given the true number, even where a secret shapes it. */
export function diceOffered(games: readonly Game[]): EventType<Offer> {
  return defineEvent<Offer>(
    'attack.offered',
    (offer, _, { players }) => {
      const attack = { ...players.need(attacks, offer.attack), unseenDice: 0 }
      const combat = combatIn(games, attack.game)
      const unseen = offer.dice - (occasionOf(combat, players, attack, stepDue(attack) ?? 'damage').pool ?? 0)
      return unseen === 0 ? offer : { ...offer, unseen }
    },
    (world, { attack, unseen = 0 }) => world.update(attacks, attack, () => ({ unseenDice: unseen })),
  )
}
