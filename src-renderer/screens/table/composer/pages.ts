import { isEqual } from 'es-toolkit'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import { callFromView, type Draft } from '@renderer/drafts/draft'
import { isWrittenOn, itemFor, type Page } from '@renderer/drafts/pages'
import { drafts, formOf } from '@renderer/forms/registry'

/** What is most likely wanted after an entry: the next roll on what is still open, or the next answer to an ask. */
export function sequel(table: TableView, sent: Draft, subject?: string): Draft | undefined {
  if (sent.type === 'dice.roll' && sent.asked) {
    const { asked, secret } = sent
    const next = table.pending.find(({ ask }) => ask?.id === asked)?.ask?.rows.find(({ outcome }) => !outcome)
    return next && { type: 'dice.roll', asked, character: next.character, secret }
  }
  const action = table.pending.find((item) => subject && item.subject === subject)?.actions[0]
  const call = action?.form ? callFromView(action.call) : undefined
  return call && formOf(call.type).verb ? call : undefined
}

/** The step that an attack has come to, now that the one on this page was taken elsewhere, as on a phone. */
export function nextStep(table: TableView, before: TableView, { draft }: Page): Draft | undefined {
  const item = itemFor(before, draft)
  return item?.attack && sequel(table, draft, item.subject)
}

/** An untouched page made again, if a change to her sheet since `before` has changed what it starts from. */
export function renewed(table: TableView, before: TableView, page: Page): Page | undefined {
  if (page.following || isWrittenOn(page)) return undefined
  const who = drafts.actorOf(table, page)
  if (isEqual(characterOf(table, who)?.sheet, characterOf(before, who)?.sheet)) return undefined
  const fresh = drafts.open(table, page.call, who)
  return isEqual(fresh.blank, drafts.open(before, page.call, who).blank) ? undefined : fresh
}
