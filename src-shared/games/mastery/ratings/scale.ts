import { figure } from '@shared/ledger/wording/words'

export const sidesOfDie = 20

export interface Scaled {
  target: number
  masteries: number
}

/** Above 20, each 20 becomes a mastery. 20 itself stays 20, so 40 is 20w. */
export function scaled(rating: number): Scaled {
  const masteries = Math.max(0, Math.ceil(rating / sidesOfDie) - 1)
  return { target: rating - masteries * sidesOfDie, masteries }
}

/** 25 is "5w", and 45 is "5w2". */
export function ratingText(rating: number): string {
  const { target, masteries } = scaled(rating)
  return masteries === 0 ? figure(target) : `${target}w${masteries > 1 ? masteries : ''}`
}

/** Parts `Sword 5w` or `Drum +2`, as a paper sheet has them, into a name and a number. */
export function readNamedRating(typed: string): { name: string; rating?: number } {
  const [, name, last = ''] = /^(.*[^\s:])[\s:]+\+?(\S+)$/.exec(typed.trim()) ?? []
  const rating = readRating(last)
  return name && rating !== undefined ? { name, rating } : { name: typed.trim() }
}

/** Reads `25`, `5w`, `5W2` or `5M2`. */
export function readRating(typed: string): number | undefined {
  const text = typed.trim()
  if (/^\d+$/.test(text)) return Number(text)
  const [, target, masteries = '1'] = /^([1-9]|1\d|20)[wm]([1-9]\d*)?$/i.exec(text) ?? []
  return target === undefined ? undefined : Number(target) + sidesOfDie * Number(masteries)
}
