import { whole } from '@shared/ledger/input/fields'
import type { Telling } from '@shared/ledger/wording/telling'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import type { PurchaseRule } from '@shared/table/base/experience/purchases'
import { defineEvent } from '@shared/ledger/model/events'
import { noteAdded, notes } from './notes'

const trainingDays = whole(0, 100_000)
  .optional()
  .describe('How long she trains. A note falls due when that is over.')

declare module '@shared/table/base/experience/purchases' {
  interface PurchaseFields {
    trainingDays: typeof trainingDays
  }
}

const noteOf = (id: string): string => `${id}-training`

/** The note is dated as this is folded, so that the event holds no date. */
export const trainingBegun = defineEvent<{ note: string; on: string; days: number }>(
  'training.begun',
  'whole',
  (world, { note, on, days }, character) => {
    noteAdded.evolve(world, { note, text: `Training ends: ${on}`, dueDay: today(world) + days }, character)
    world.update(notes, note, () => ({ isOfSheet: true as const }))
  },
)

export const training: PurchaseRule = {
  fields: { trainingDays },
  claims: (id) => [noteOf(id)],
  made(decision, { id, character, on, trainingDays: days }) {
    if (days) decision.emit(trainingBegun.of(character, { note: noteOf(id), on, days }))
  },
}

export function tellTraining(telling: Telling): string[] {
  const { after } = telling
  return telling
    .every(trainingBegun)
    .map(({ data }) => `In training until ${dateOn(after, today(after) + data.days).text}`)
}
