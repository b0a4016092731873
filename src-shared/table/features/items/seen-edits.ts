import { omit, pick } from 'es-toolkit'
import type { Tables } from '@shared/ledger/model/world'
import { seenFields } from '@shared/table/base/sheets/seen-sheets'
import { items } from './items'

/** An edit sends each of these whole, and so repeats whatever a secret entry put in it. */
const resent = ['text', 'bonuses', 'rotes']

interface Edit {
  item: string
  changes: Record<string, unknown>
}

/** An open edit without what a secret entry wrote on the item, or nothing if that leaves none of it. */
export function seenItemEdit<Given extends Edit>(edit: Given, tables: Tables): Given | undefined {
  const [truth, seen] = [tables.storyteller, tables.players].map((world) => world.find(items, edit.item))
  if (!truth || !seen) return edit
  const changes = {
    ...omit(edit.changes, resent),
    ...seenFields(pick(edit.changes, resent), truth.fields, seen.fields, false),
  }
  const isEmptied = Object.keys(changes).length === 0 && Object.keys(edit.changes).length > 0
  return isEmptied ? undefined : { ...edit, changes }
}
