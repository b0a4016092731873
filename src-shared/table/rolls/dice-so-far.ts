import { total } from '@shared/ledger/model/sum'
import type { DieMark } from '@shared/ledger/wording/telling'
import { isTotal, type Throw } from './roll-fields'
import type { DiceReading } from './rolls'

/** How ten-sided dice read while they are being typed. */
export interface DiceSoFar {
  marks: DieMark[]
  /** The lowest face that hits. */
  hitsFrom: number
  /** What the faces or the total come to, once there are any. */
  reading?: { successes: number; botch: boolean }
}

export function soFar(read: DiceReading, typed: Throw): DiceSoFar {
  const isTyped = Boolean(typed.dice?.length) || isTotal(typed)
  return {
    marks: read.marks,
    hitsFrom: 11 - read.goodFaces,
    reading: isTyped ? { successes: total(read.successes), botch: read.botch } : undefined,
  }
}
