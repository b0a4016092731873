import { watch } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { Draft } from '@renderer/drafts/draft'
import { itemFor } from '@renderer/drafts/pages'
import type { SeatFeature } from '../seat-feature'
import type { Play } from './play'

type Check = (table: TableView, call: Draft) => unknown

/**
 * Closes the open form once what it was opened on has gone: a step that was undone or taken by someone else, an item,
 * or her character.
 */
export function closeWhenLapsed(
  { opened, outbox, refusal, mine }: Play,
  table: () => TableView,
  features: readonly SeatFeature[],
): void {
  const checks: Check[] = [
    itemFor,
    (_, call) => mine.value.some(({ id }) => 'character' in call && call.character === id),
    ...features.flatMap(({ holds }) => holds ?? []),
  ]
  /** Those that held as the form opened. */
  let needed: Check[] = []

  watch(opened, (call) => (needed = call ? checks.filter((holds) => holds(table(), call)) : []), {
    flush: 'sync',
  })
  watch([table, mine, outbox.waiting], () => {
    const call = opened.value
    // Her own entry may be what took the step, and its reply closes the form.
    if (!call || outbox.waiting.value || needed.every((holds) => holds(table(), call))) return
    opened.value = undefined
    refusal.value = 'The table has moved on, so that form has closed.'
  })
}
