import { mapValues } from 'es-toolkit'

/** A rule that was mended after a release. Entries of an earlier revision are still decided without it. */
export interface Fix {
  /** The rules revision that brought it. */
  revision: number
  says: string
}

export type Fixes = Readonly<Record<string, Fix>>

export type FixFlags<Table extends Fixes> = { readonly [Name in keyof Table]: boolean }

export function fixesAt<Table extends Fixes>(fixes: Table, revision: number): FixFlags<Table> {
  return mapValues(fixes, (fix) => fix.revision <= revision)
}
