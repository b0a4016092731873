import { memoize } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { Cast } from '../casting/cast'
import { assistanceDue, nextRoller, poolOf, rollersOf, rollLimit, rollsCounted } from '../casting/concert'
import { castDifficulty } from '../casting/difficulty'
import { willpowerDice } from '../dice/dice'
import { paradoxOf } from '../paradox/paradox'
import { rollChances, type RollChances } from './roll-odds'
import { readRules } from '../rules'
import { mages } from '../sheet'

export interface CastOdds {
  succeeded: number
  failed: number
  botched: number
  /** The leader's, on average. */
  paradox: number
}

/** Who makes the next roll, and what is spent on it. Nothing is spent on later rolls. */
export interface NextRoll {
  character?: string
  willpower?: boolean
  quintessence?: number
}

/** The chance of each count of banked successes, for each count of setbacks. */
type Prospects = Map<number, number[]>

/** Far below what a double can add to a chance near 1. */
const negligible = 1e-20

/** Adds one roll's outcomes from `row` to `after`, and returns the chances of finishing and of falling short. */
function spread(
  row: number[],
  { successes }: RollChances,
  needed: number,
  after: { stalled: number[]; gaining: number[] },
): { done: number; short: number } {
  let [done, short] = [0, 0]
  row.forEach((chance, banked) => {
    if (chance < negligible) return
    for (let gained = 0; gained < successes.length; gained++) {
      const share = chance * (successes[gained] ?? 0)
      if (share < negligible) continue
      if (banked + gained >= needed) {
        done += share
      } else {
        const into = gained === 0 ? after.stalled : after.gaining
        into[banked + gained] = (into[banked + gained] ?? 0) + share
        short += share
      }
    }
  })
  return { done, short }
}

function rowOf(prospects: Prospects, setbacks: number): number[] {
  const row = prospects.get(setbacks) ?? []
  prospects.set(setbacks, row)
  return row
}

/**
 * The exact odds from where a cast stands, if it is given up after 0, 1, 2 … `rolls` more rolls. Equals take
 * turns and no botch is rescued. The list stops early at the roll limit, or once nothing is left undecided.
 */
export function castOdds(world: World, cast: Cast, rolls: number, next: NextRoll = {}): CastOdds[] {
  const rules = readRules(cast.rules)
  const needed = total(cast.needed)
  const rollers = rollersOf(cast)
  const made = rollers.length
  const chancesOf = memoize(
    ([pool, difficulty, cancel, willpower]: [number, number, number, boolean]): RollChances =>
      rollChances(pool + total(willpowerDice(willpower, rules)), { difficulty, cancel, willpower }, rules),
    { getCacheKey: (key) => key.join() },
  )
  const price = (botched: boolean): number => total(paradoxOf(cast, cast.character, rollers, botched, rules))

  // Assistants come with the first roll that does not botch, and here a botch ends it.
  let prospects: Prospects = new Map()
  const stalls = cast.rolls.filter((roll) => roll.successes === 0).length
  rowOf(prospects, stalls)[cast.successes + assistanceDue(cast)] = 1
  let [succeeded, botched, failed, paid] = [0, 0, 1, 0]
  const odds: CastOdds[] = [{ succeeded, failed, botched, paradox: price(false) }]

  while (odds.length <= rolls && failed > negligible) {
    const spend = odds.length === 1 ? next : {}
    const mage = mages.find(world, spend.character ?? nextRoller(cast, rollers))
    if (!mage) break
    const earlier = rollsCounted(rollers, mage.id, rules)
    if (earlier >= rollLimit(world, cast, mage, rules)) break
    const antiMagick = rollers.includes(mage.id, made) ? 0 : mage.play.antiMagick
    const after: Prospects = new Map()
    let [done, botch, short] = [0, 0, 0]
    for (const [setbacks, row] of prospects) {
      if (row.length === 0) continue
      const attempt = { quintessence: spend.quintessence ?? 0, extended: earlier > 0, setbacks, antiMagick }
      const { terms, cancel } = castDifficulty(cast, attempt, rules)
      const roll = chancesOf([total(poolOf(cast, mage)), total(terms), cancel, spend.willpower ?? false])
      const stalled = rowOf(after, rules.mage === 'm20' ? setbacks + 1 : setbacks)
      const reached = spread(row, roll, needed, { stalled, gaining: rowOf(after, setbacks) })
      done += reached.done
      short += reached.short
      botch += roll.botch * row.reduce((sum, chance) => sum + chance, 0)
    }
    rollers.push(mage.id)
    paid += done * price(false) + botch * price(true)
    ;[prospects, succeeded, botched, failed] = [
      after,
      Math.min(1, succeeded + done),
      botched + botch,
      Math.min(1, short),
    ]
    odds.push({ succeeded, failed, botched, paradox: paid + failed * price(false) })
  }
  return odds
}
