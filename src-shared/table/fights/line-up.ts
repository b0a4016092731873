import type { Entrant } from './entrants'

export type Sharers = Pick<Entrant, 'character' | 'also'>

/** Characters as they enter a fight: each alone, but a group of extras as one. */
export function lineUp(present: readonly { id: string; group?: { id: string } }[]): Sharers[] {
  return [...Map.groupBy(present, ({ id, group }) => group?.id ?? id).values()].map((members) =>
    sharing(members.map(({ id }) => id)),
  )
}

export function sharing([character = '', ...also]: readonly string[]): Sharers {
  return { character, ...(also.length > 0 && { also }) }
}
