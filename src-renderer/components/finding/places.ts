import type { RouteLocationRaw } from 'vue-router'
import type { SearchResult } from '@shared/table/readers/finding/searching'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { everyoneAt } from '../characters/lookup'

/** The screen that shows a page, a character, or something on a character's sheet. */
export function placeOf({
  id,
  kind,
  character,
}: {
  id: string
  kind: string
  character?: unknown
}): RouteLocationRaw {
  if (kind === 'page') return { path: '/binder', query: { id } }
  return { path: '/characters', query: { id: typeof character === 'string' ? character : id } }
}

export function placeOfResult({ id, kind, facts }: SearchResult): RouteLocationRaw {
  return placeOf({ ...facts, id, kind })
}

export function placeOfEntry(entry: number): RouteLocationRaw {
  return { path: '/history', query: { search: `#${entry}` } }
}

/** What to call something that was found: "clue", "character". */
export function sortOf({ kind, pageKind }: { kind: string; pageKind?: unknown }): string {
  return typeof pageKind === 'string' && pageKind !== 'other' ? pageKind : kind
}

/** Whose it is, which tells three guards' pistols apart, and when it was written. */
export function describeResult(table: TableView | undefined, { facts, when }: SearchResult): string {
  const owner = everyoneAt(table).find(({ id }) => id === facts.character)
  return owner ? `${owner.name}’s · ${when.text}` : when.text
}
