import { z } from 'zod'
import { entryNumber, id, name, whole } from '@shared/ledger/input/fields'
import { defineRead, lineFilter, paging } from '@shared/table/base/declaring/reader'
import { luckOf } from '@shared/table/base/rolls/luck'

/** The reads of the ledger's entries, which `Reader` answers from its index. */
export const logReads = [
  defineRead({
    type: 'log.show',
    summary: 'A page of the ledger in words, with dice and sums.',
    fields: {
      ...lineFilter,
      ...paging,
      partial: z
        .boolean()
        .optional()
        .describe(
          'After an upgrade, answer from the entries that are indexed so far, instead of waiting for the rest.',
        ),
    },
    players: 'seen',
    answer: (reader, fields) => reader.lines(fields, fields),
  }),
  defineRead({
    type: 'headings.show',
    summary: 'The game nights or the scenes, newest first, for choosing one.',
    fields: { kind: z.enum(['night.begin', 'scene.end']), night: lineFilter.night, limit: paging.limit },
    players: 'seen',
    answer: (reader, { limit, ...filter }) => reader.headings(filter, limit),
  }),
  defineRead({
    type: 'insertions.show',
    summary: 'The inserted entries in play order, each with the uninserted entry that it comes ahead of.',
    fields: {},
    players: 'seen',
    answer: (reader) => reader.insertions(),
  }),
  defineRead({
    type: 'entry.show',
    summary: 'One entry, with its command and every version that it has had.',
    fields: { entry: entryNumber },
    players: 'seen',
    answer: (reader, { entry }) => reader.entry(entry),
  }),
  defineRead({
    type: 'pool.explain',
    summary: 'The entries that made a pool what it is, with a running balance.',
    fields: { character: id, pool: name, olderThan: paging.olderThan, limit: paging.limit },
    players: 'seen',
    answer: (reader, { character, pool, ...page }) => reader.histories.ofPool(character, pool, page),
  }),
  defineRead({
    type: 'pool.chart',
    summary: 'A pool’s balance after each of its newest changes.',
    fields: { character: id, pool: name, limit: whole(1, 10_000).default(500) },
    players: 'seen',
    answer: (reader, { character, pool, limit }) => reader.histories.series(character, pool, limit),
  }),
  defineRead({
    type: 'luck.show',
    summary: 'What each player rolled against what was to be expected, typed and app-rolled dice apart.',
    fields: { night: lineFilter.night },
    players: 'seen',
    answer: (reader, { night }) => luckOf(reader.world, reader.rolls(night)),
  }),
] as const

export const logChanges = defineRead({
  type: 'log.changes',
  summary:
    'The entries that are new, changed or gone for this audience since a head, in play order. One that is gone is `{entry, gone: true}`.',
  fields: {
    since: whole(0, Number.MAX_SAFE_INTEGER).describe('The `head` of the last reply; 0 at first.'),
    limit: paging.limit
      .unwrap()
      .optional()
      .describe('The most entries to look at. A reply that stops short has `next`.'),
    after: entryNumber.optional().describe('The `next` of the last reply, with the same `since`.'),
  },
  players: 'seen',
  answer: (reader, { since, after, limit = Infinity }) => reader.changes(since, { after, limit }),
})
