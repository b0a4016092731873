import { Refusal } from '../ledger/refusal'
import { held, ifAny, sum, term, type Sum } from '../ledger/sum'
import type { DieMark } from '../ledger/telling'
import type { PlainRollRules } from '../table/plain-roll'

export interface DiceTerms {
  difficulty: number
  /** Hits lost to a Revised threshold. */
  cancel?: number
  specialty?: boolean
  willpower?: boolean
}

export interface DiceReading {
  marks: DieMark[]
  goodFaces: number
  successes: Sum
  botch: boolean
}

/** 1s take away hits but never the success that Willpower buys. A botch needs a 1, and no hit left standing before the 1s. */
export function readDice(
  faces: readonly number[],
  { difficulty, cancel = 0, specialty, willpower }: DiceTerms,
): DiceReading {
  const hits = faces.filter((face) => face >= difficulty).length
  const ones = faces.filter((face) => face === 1).length
  const doubled = specialty ? faces.filter((face) => face === 10).length : 0
  const onDice = sum(
    term(`Dice at ${difficulty} or more`, hits),
    ifAny('10s, with a specialty', doubled),
    ifAny('Threshold', -cancel),
    ifAny('1s showing', -ones),
  )
  return {
    marks: marksOf(faces, difficulty, cancel + ones, doubled > 0),
    goodFaces: 11 - difficulty,
    successes: sum(...held(onDice, 'Never below 0', 0), willpower ? term('Willpower', 1) : undefined),
    botch: !willpower && ones > 0 && hits + doubled <= cancel,
  }
}

/** The lowest hits are the ones drawn as cancelled. A doubled 10 loses its second rim first. */
function marksOf(
  faces: readonly number[],
  difficulty: number,
  cancelled: number,
  tensDouble: boolean,
): DieMark[] {
  const marks = faces.map((face): DieMark => (face >= difficulty ? 'hit' : face === 1 ? 'one' : 'miss'))
  let toCancel = cancelled
  for (const [index, face] of [...faces.entries()].sort(([, one], [, other]) => one - other)) {
    if (face < difficulty) continue
    const worth = tensDouble && face === 10 ? 2 : 1
    const lost = Math.min(worth, toCancel)
    toCancel -= lost
    marks[index] = (['cancelled', 'hit', 'doubled'] as const)[worth - lost] ?? 'hit'
  }
  return marks
}

export const plainRoll: PlainRollRules = {
  difficulty(given = 6) {
    if (given >= 2 && given <= 10) return given
    throw new Refusal('input', `A difficulty in Mage is from 2 to 10, not ${given}.`, 'difficulty')
  },
  needed: () => 1,
  roll(turn, roll, difficulty) {
    const thrown = turn.dice(roll, roll.pool)
    return {
      ...thrown,
      ...readDice(thrown.faces, { difficulty, specialty: roll.specialty, willpower: roll.willpower }),
    }
  },
}
