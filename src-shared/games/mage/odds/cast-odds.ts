import { memoize } from 'es-toolkit'
import { limits } from '@shared/ledger/input/limits'
import { sum, term, total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { AddedOptions } from '@shared/table/base/rolls/roll-rules'
import type { Cast } from '../casting/cast'
import { assistanceDue, nextRoller, poolOf, rollersOf, rollLimit, rollsCounted } from '../concert/concert'
import { castDifficulty } from '../casting/difficulty'
import { willpowerDice } from '../dice/throwing'
import { paradoxOf } from '../paradox/paradox'
import { negligible, rollChances, type RollChances } from './roll-odds'
import { readRules } from '../rules'
import { mages } from '../sheet'
import { castingRoll } from '../items/in-casts'
import { added } from '../dice/roll-input'

export interface CastOdds {
  succeeded: number
  failed: number
  botched: number
  /** The leader's, on average. */
  paradox: number
}

/** Who makes the next roll, and what is spent on it. Nothing is spent on later rolls. */
export type NextRoll = AddedOptions & {
  character?: string
  willpower?: boolean
  quintessence?: number
}

/** The chance of each count of successes gained from here, for each count of setbacks. */
type Prospects = Map<number, Float64Array>

/** What the parts of the job cost, in steps of one multiplication and addition. */
const costOf = {
  chances: (pool: number): number => pool ** 3 / 2,
  difficulty: 500,
  roller: 10,
}

/** Adds one roll's outcomes from `row` to `after`, and returns the chances of finishing and of falling short. */
function spread(
  row: Float64Array,
  { successes }: RollChances,
  wanted: number,
  after: { stalled: Float64Array; gaining: Float64Array },
): { done: number; short: number; steps: number } {
  let [done, short, steps] = [0, 0, row.length]
  for (let banked = 0; banked < row.length; banked++) {
    const chance = row[banked] ?? 0
    if (chance < negligible) continue
    steps += successes.length
    for (let gained = 0; gained < successes.length; gained++) {
      const share = chance * (successes[gained] ?? 0)
      if (share < negligible) continue
      if (banked + gained >= wanted) {
        done += share
      } else {
        const into = gained === 0 ? after.stalled : after.gaining
        into[banked + gained] = (into[banked + gained] ?? 0) + share
        short += share
      }
    }
  }
  return { done, short, steps }
}

function rowOf(prospects: Prospects, setbacks: number, length: number): Float64Array {
  const row = prospects.get(setbacks) ?? new Float64Array(length)
  prospects.set(setbacks, row)
  return row
}

/**
 * The exact odds from where a cast stands, if it is given up after 0, 1, 2 … `rolls` more rolls. Equals take
 * turns and no botch is rescued. The list stops early at the roll limit, or once nothing is left undecided.
 * It `isCut` where another roll would take the work past `limits.oddsSteps`. The first roll is always worked out.
 */
export function castOdds(
  world: World,
  begun: Cast,
  rolls: number,
  next: NextRoll = {},
): { odds: CastOdds[]; isCut: boolean } {
  // The difficulty is worked out many times over, so the modifiers are added up once.
  const cast = { ...begun, modifiers: sum(term('Modifiers', total(begun.modifiers))) }
  const rules = readRules(cast.rules)
  // Assistants come with the first roll that does not botch, and here a botch ends it.
  const wanted = total(cast.needed) - cast.successes - assistanceDue(cast)
  const rollers = rollersOf(cast)
  const made = rollers.length
  let steps = 0
  const chancesOf = memoize(
    ([pool, difficulty, cancel, willpower]: [number, number, number, boolean]): RollChances => {
      steps += costOf.chances(pool)
      return rollChances(
        pool + total(willpowerDice(willpower, rules)),
        { difficulty, cancel, willpower, specialty: cast.specialty },
        rules,
      )
    },
    { getCacheKey: (key) => key.join() },
  )
  const price = (botched: boolean): number => total(paradoxOf(cast, cast.character, rollers, botched, rules))

  const stalls = cast.rolls.filter((roll) => roll.successes === 0).length
  let prospects: Prospects = new Map([[stalls, Float64Array.of(1)]])
  let [succeeded, botched, failed, paid, most] = [0, 0, 1, 0, 0]
  const odds: CastOdds[] = [{ succeeded, failed, botched, paradox: price(false) }]

  while (odds.length <= rolls && failed > negligible) {
    const spend = odds.length === 1 ? next : {}
    const mage = mages.find(world, spend.character ?? nextRoller(cast, rollers))
    if (!mage) break
    const earlier = rollsCounted(rollers, mage.id, rules)
    if (earlier >= rollLimit(world, cast, mage, rules)) break
    const antiMagick = rollers.includes(mage.id, made) ? 0 : mage.play.antiMagick
    const planned = castingRoll(world, cast, mage, spend)
    const pool = total(added.pool(world, planned, poolOf(cast, mage)))
    const modifiers = added.difficulty(world, planned)
    const chancesAfter = (setbacks: number): RollChances => {
      const circumstances = {
        quintessence: spend.quintessence ?? 0,
        extended: earlier > 0,
        setbacks,
        antiMagick,
        added: modifiers,
      }
      const { terms, cancel } = castDifficulty(cast, circumstances, rules)
      return chancesOf([pool, total(terms), cancel, spend.willpower ?? false])
    }
    // The fewest setbacks give the easiest roll, and so the longest reach.
    most += chancesAfter(stalls).successes.length
    const length = Math.max(0, Math.min(wanted, most))
    const after: Prospects = new Map()
    let [done, botch, short] = [0, 0, 0]
    for (const [setbacks, row] of prospects) {
      if (steps > limits.oddsSteps && odds.length > 1) return { odds, isCut: true }
      const rolling = row.reduce((all, chance) => all + chance, 0)
      if (rolling === 0) continue
      const roll = chancesAfter(setbacks)
      const stalled = rowOf(after, rules.mage === 'm20' ? setbacks + 1 : setbacks, length)
      const reached = spread(row, roll, wanted, { stalled, gaining: rowOf(after, setbacks, length) })
      steps += costOf.difficulty + reached.steps + 2 * length
      done += reached.done
      short += reached.short
      botch += roll.botch * rolling
    }
    rollers.push(mage.id)
    steps += costOf.roller * (rollers.length + cast.participants.length)
    paid += done * price(false) + botch * price(true)
    ;[prospects, succeeded, botched, failed] = [
      after,
      Math.min(1, succeeded + done),
      botched + botch,
      Math.min(1, short),
    ]
    odds.push({ succeeded, failed, botched, paradox: paid + failed * price(false) })
  }
  return { odds, isCut: false }
}
