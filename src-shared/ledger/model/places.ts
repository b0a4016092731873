/**
 * A place in the timeline, as text that sorts in timeline order. An entry's own place is its padded number and a
 * closing mark; an insertion puts its number between its target's digits and that mark.
 * Insertions before one entry therefore sort ahead of it in the order made, at any depth.
 */
export type Place = string

const digits = 7
const closing = '~'

const padded = (entry: number): string => entry.toString(36).padStart(digits, '0')

export function ownPlace(entry: number): Place {
  return padded(entry) + closing
}

export function placeBefore(target: Place, insertion: number): Place {
  return target.slice(0, -1) + ownPlace(insertion)
}

/** The number of the uninserted entry that a place is at or ahead of. */
export function anchorOf(place: Place): number {
  return parseInt(place.slice(0, digits), 36)
}

/** Sorts after `place`, and before whatever follows it. */
export function justAfter(place: Place): Place {
  return place + closing
}

/** The highest entry number that a place can hold. */
export const lastAnchor = 36 ** digits - 1

export const timelineEnd: Place = closing

/** How far a place is along the way from `start` to the entry `head`, from 0 to 1. */
export function shareOfWay(start: Place, place: Place, head: number): number {
  return (anchorOf(place) - anchorOf(start)) / Math.max(1, head - anchorOf(start))
}
