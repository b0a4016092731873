import { sortBy } from 'es-toolkit'
import { sameTrait } from '../traits/traits'

export type Detail = [label: string, text: string]

/** The details that she has a text for: those of `offered` in its order, and then her own. */
export function detailsOf(
  { details = {} }: { details?: Record<string, string> },
  offered: readonly string[] = [],
): Detail[] {
  const place = ([label]: Detail): number => {
    const index = offered.findIndex((one) => sameTrait(one, label))
    return index < 0 ? offered.length : index
  }
  return sortBy(
    Object.entries(details).filter(([, text]) => text),
    [place],
  )
}

/** Her text under a label, in any letter case. */
export function detailNamed(sheet: { details?: Record<string, string> }, label: string): string | undefined {
  return detailsOf(sheet).find(([held]) => sameTrait(held, label))?.[1]
}
