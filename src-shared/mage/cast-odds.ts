import { memoize } from 'es-toolkit'
import { total } from '../ledger/sum'
import type { World } from '../ledger/world'
import type { Cast } from './casts'
import { assistanceDue, nextRoller, poolOf, rollersOf, rollLimit, rollsCounted } from './concert'
import { castDifficulty } from './difficulty'
import { paradoxOf } from './paradox'
import { rollChances, type RollChances } from './roll-odds'
import { readRules } from './rules'
import { mages } from './sheet'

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

function add(prospects: Prospects, setbacks: number, banked: number, chance: number): void {
  const row = prospects.get(setbacks) ?? []
  row[banked] = (row[banked] ?? 0) + chance
  prospects.set(setbacks, row)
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
      rollChances(pool, { difficulty, cancel, willpower }, rules),
    { getCacheKey: (key) => key.join() },
  )
  const price = (botched: boolean): number => total(paradoxOf(cast, cast.character, rollers, botched))

  // Assistants come with the first roll that does not botch, and here a botch ends it.
  let prospects: Prospects = new Map()
  add(
    prospects,
    cast.rolls.filter((roll) => roll.successes === 0).length,
    cast.successes + assistanceDue(cast),
    1,
  )
  let [succeeded, botched, failed, paid] = [0, 0, 1, 0]
  const odds: CastOdds[] = [{ succeeded, failed, botched, paradox: price(false) }]

  while (odds.length <= rolls && failed > 1e-18) {
    const spend = odds.length === 1 ? next : {}
    const mage = mages.find(world, spend.character ?? nextRoller(cast, rollers))
    if (!mage) break
    const earlier = rollsCounted(rollers, mage.id, rules)
    if (earlier >= rollLimit(world, cast, mage, rules)) break
    const antiMagick = rollers.includes(mage.id, made) ? 0 : mage.play.antiMagick
    const after: Prospects = new Map()
    let [done, botch, short] = [0, 0, 0]
    for (const [setbacks, row] of prospects) {
      const attempt = { quintessence: spend.quintessence ?? 0, extended: earlier > 0, setbacks, antiMagick }
      const { terms, cancel } = castDifficulty(cast, attempt, rules)
      const roll = chancesOf([poolOf(cast, mage), total(terms), cancel, spend.willpower ?? false])
      row.forEach((chance, banked) => {
        botch += chance * roll.botch
        roll.successes.forEach((ofRoll, gained) => {
          if (ofRoll === 0) return
          if (banked + gained >= needed) return void (done += chance * ofRoll)
          short += chance * ofRoll
          add(
            after,
            gained === 0 && rules.mage === 'm20' ? setbacks + 1 : setbacks,
            banked + gained,
            chance * ofRoll,
          )
        })
      })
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
