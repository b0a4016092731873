import { isPlainObject, upperFirst } from 'es-toolkit'
import type { Judge } from '@shared/ledger/deciding/decision'
import { traitKey } from '../traits/traits'
import type { Character } from '../characters/characters'

type Ratings = Record<string, number>

/** A sheet's numbers by name: those in fields of their own, such as Arete, and those in its tables, such as traits. */
function ratingsOn(sheet: object): [name: string, rating: number][] {
  return Object.entries(sheet)
    .flatMap(([field, value]) => (isPlainObject(value) ? Object.entries(value) : [[field, value]]))
    .filter((named): named is [string, number] => typeof named[1] === 'number')
}

/** 0 where the sheet lacks it. */
function ratingOn(sheet: object, name: string): number {
  return ratingsOn(sheet).find(([held]) => traitKey(held) === traitKey(name))?.[1] ?? 0
}

/** The rating that each raised trait started from, unless none was raised. */
export function raisedFrom(before: object, after: object): Ratings | undefined {
  const raised = ratingsOn(after).filter(([name]) => ratingOn(after, name) > ratingOn(before, name))
  if (raised.length === 0) return undefined
  return Object.fromEntries(raised.map(([name]) => [name, ratingOn(before, name)]))
}

/** A price is paid for the step from one rating, so it no longer fits once a correction has changed that rating. */
export function checkRaisedFrom(judge: Judge, { name, sheet }: Character, from: Ratings = {}): void {
  for (const [trait, rating] of Object.entries(from)) {
    const held = ratingOn(sheet, trait)
    if (held !== rating)
      judge.breach(
        `raised:${traitKey(trait)}`,
        `This paid to raise ${upperFirst(trait)} from ${rating}, but ${name} has ${held} at that point.`,
        'sheet',
      )
  }
}
