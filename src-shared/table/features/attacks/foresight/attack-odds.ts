import { sum as addUp } from 'es-toolkit'
import { unlessRefused } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { underRules } from '@shared/table/base/campaign/kept-rules'
import { withUsual } from '@shared/table/base/rolls/plain/make-roll'
import { chancesOf, lenient, reckon } from '@shared/table/base/rolls/plain/roll-pool'
import type { Combat } from '../attack-rules'
import type { Attack, Step } from '../attacks'
import { occasionOf, poolOf, type StepCall } from '../step-rolls'

/** What to expect of an attack, before one of its rolls. All of it is exact. */
export interface AttackOdds {
  /** Before the attack: the chance that it hits, and that it still does after her usual defence roll. */
  hit?: number
  hitIfDefended?: number
  /** Before a defence roll: the chance that it makes the attack miss. */
  avoid?: number
  /** The damage to expect of a hit that is not defended further, less the target's usual soak. */
  levels: number
  /** What `levels` counts, where that is no plain wound. */
  unit?: string
  /** The chance, from here, that the blow crashes its target. */
  crash?: number
}

/** Each number of successes that a roll can come to, with its chance. A botch is not among them. */
type Spread = readonly number[]

const mean = (spread: Spread, worth: (successes: number) => number): number =>
  addUp(spread.map((chance, successes) => (chance > 1e-15 ? chance * worth(successes) : 0)))

export function attackOdds(
  combat: Combat,
  world: World,
  attack: Attack,
  step: Step,
  call: StepCall,
): AttackOdds {
  const { plainRoll, attacks } = combat
  const kept = underRules(world, attack.rules)

  function spreadOf(rolled: Step, successes = attack.successes): Spread {
    const own = rolled === step ? call : {}
    const roll = withUsual(own, occasionOf(combat, world, { ...attack, successes }, rolled, own))
    const { exactly, botch } = chancesOf(plainRoll, kept, roll, reckon(lenient, plainRoll, kept, roll))
    // Only the attack's own botch differs from no successes.
    return rolled === 'begin' ? exactly.with(0, (exactly[0] ?? 0) - botch) : exactly
  }

  const soaks = spreadOf('soak')
  const afterSoak = (damage: number): number => mean(soaks, (soaked) => Math.max(0, damage - soaked))
  const { unit, added, toCrash } = attacks.effectOf?.(kept, attack) ?? {}
  const diceFor = (successes: number): number =>
    total(poolOf(combat, world, { ...attack, successes }, 'damage', step === 'damage' ? call : {}))
  const levelsOf = (successes: number): number =>
    mean(spreadOf('damage', successes), afterSoak) + (added?.(diceFor(successes)) ?? 0)
  const crashOn = (successes: number): number => addUp(spreadOf('damage', successes).slice(toCrash))
  const ofHit = (): AttackOdds => ({
    levels: levelsOf(attack.successes),
    unit,
    crash: toCrash && crashOn(attack.successes),
  })
  const hits = (successes: number): number =>
    Number(attacks.isHit({ ...attack, successes: Math.max(0, successes) }))
  if (step === 'soak') return { levels: afterSoak(attack.damage) }
  if (step === 'damage') return ofHit()

  // Her sheet may lack the traits of a defence.
  const defences = attacks.defenceRoll && unlessRefused(() => spreadOf('defend'))
  const getsPast = defences && ((successes: number): number => mean(defences, (off) => hits(successes - off)))
  if (step === 'defend') return { avoid: getsPast && 1 - getsPast(attack.successes), ...ofHit() }

  const rolls = spreadOf('begin')
  const hit = mean(rolls, hits)
  return {
    hit,
    hitIfDefended: getsPast && mean(rolls, getsPast),
    levels: hit && mean(rolls, (successes) => hits(successes) && levelsOf(successes)) / hit,
    unit,
    crash: toCrash && mean(rolls, (successes) => hits(successes) && crashOn(successes)),
  }
}
