/**
 * One line of a sum. A tuple rather than an object, because events store many. `source` is the id of the item or effect
 * that gives it: while that is secret, the players get the value without the label.
 */
export type Term = readonly [label: string, value: number, source?: string]

/** A number with its reasons. */
export type Sum = readonly Term[]

export function term(label: string, value: number, source?: string): Term {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return source === undefined ? [label, value + 0] : [label, value + 0, source]
}

export function isTerm(item: unknown): item is Term {
  return Array.isArray(item) && typeof item[0] === 'string' && typeof item[1] === 'number'
}

/** A term that is left out when it adds nothing. */
export function ifAny(label: string, value: number, source?: string): Term | undefined {
  return value === 0 ? undefined : term(label, value, source)
}

export function sum(...terms: (Term | undefined)[]): Sum {
  return terms.filter((item) => item !== undefined)
}

export function total(terms: Sum): number {
  return terms.reduce((running, [, value]) => running + value, 0)
}

/** Holds a sum within bounds by adding a term, so that a limit that bites is seen. */
export function held(terms: Sum, label: string, min: number, max = Infinity): Sum {
  const value = total(terms)
  return sum(...terms, ifAny(label, Math.min(max, Math.max(min, value)) - value))
}
