import { z } from 'zod'
import { entryNumber, id, name, whole } from '@shared/ledger/input/fields'
import { plainText } from '@shared/ledger/wording/telling'
import { today, viewCampaign, type CampaignView } from '../campaign/campaign-state'
import { characters } from '../characters/characters'
import type { DocketItem } from './pending'
import type { Line } from '../history/lines'
import { luckOf } from '../rolls/luck'
import { viewLatestNight, type NightView } from '../nights/nights'
import { readQuick } from '../quick-entry/interpretation'
import { defineRead, lineFilter, paging, type Reading } from './reader'
import { rollOdds } from '../rolls/roll-odds'
import type { Switch } from '../campaign/switches'
import { agendaOf, docketOf, viewCharacter, viewSubject, type CharacterView } from './subject-views'

export interface TableView {
  campaign: CampaignView
  head: number
  seal?: string
  characters: CharacterView[]
  docket: DocketItem[]
  /** The newest game night, open or ended. */
  night?: NightView
  /** The characters that the players cannot see, each with the entry that would reveal it. */
  secrets: { id: string; entry: number }[]
}

function flagItem({ entry, flags, sentence, game }: Line): DocketItem {
  return {
    key: `flag:${entry}`,
    list: 'owed',
    game,
    entry,
    title: `Entry ${entry} breaks a rule`,
    detail: `${plainText(sentence)} After a correction: ${flags.join(' ')}`,
    actions: [{ label: 'Settle', call: { type: 'entry.rule', entry }, form: true }],
  }
}

export function viewTable(reading: Reading): TableView {
  const { books, world, stem, head, audience } = reading
  const docket = [...docketOf(books, world), ...reading.flagged().map(flagItem)]
  return {
    campaign: viewCampaign(world, stem),
    head,
    seal: reading.seal(),
    night: viewLatestNight(world),
    secrets: reading.secrets(),
    characters: world.all(characters).map((character) => viewCharacter(books, world, character)),
    docket: audience === 'players' ? docket.map((item) => ({ ...item, actions: [] })) : docket,
  }
}

export interface GameRules {
  game: string
  title: string
  switches: (Switch & { key: string; value: Switch['initial'] })[]
}

export const tableReads = [
  defineRead({
    type: 'show',
    summary: 'The view of a character, cast or any other subject; without an id, of the campaign.',
    fields: { id: id.optional() },
    answer: ({ books, world, stem }, { id }): object =>
      id === undefined ? viewCampaign(world, stem) : viewSubject(books, world, id),
  }),
  defineRead({
    type: 'table.show',
    summary: 'The campaign, its characters, what is open and owed, and the seal.',
    fields: {},
    answer: viewTable,
  }),
  defineRead({
    type: 'rules.show',
    summary: 'Every game’s switches, with their values.',
    fields: {},
    answer({ books, world, stem }): GameRules[] {
      const { rules } = viewCampaign(world, stem)
      return books.games.map(({ name, title, switches }) => ({
        game: name,
        title,
        switches: Object.entries(switches).map(([key, item]) => ({
          ...item,
          key,
          value: rules[key] ?? item.initial,
        })),
      }))
    },
  }),
  defineRead({
    type: 'agenda.show',
    summary: 'The next interval, bleed, expiry and dated note of each kind, in date order.',
    fields: {},
    answer: ({ books, world }) => ({ day: today(world), appointments: agendaOf(books, world) }),
  }),
  defineRead({
    type: 'log.show',
    summary: 'A page of the ledger in words, with dice and sums.',
    fields: { ...lineFilter, ...paging },
    answer: (reading, fields) => reading.lines(fields, fields),
  }),
  defineRead({
    type: 'headings.show',
    summary: 'The game nights or the scenes, newest first, for choosing one.',
    fields: { kind: z.enum(['night.begin', 'scene.end']), night: lineFilter.night, limit: paging.limit },
    answer: (reading, { limit, ...filter }) => reading.headings(filter, limit),
  }),
  defineRead({
    type: 'entry.show',
    summary: 'One entry, with its command and every version that it has had.',
    fields: { entry: entryNumber },
    answer: (reading, { entry }) => reading.entry(entry),
  }),
  defineRead({
    type: 'pool.explain',
    summary: 'The entries that made a pool what it is, with a running balance.',
    fields: { character: id, pool: name, olderThan: paging.olderThan, limit: paging.limit },
    answer: (reading, { character, pool, ...page }) => reading.poolHistory(character, pool, page),
  }),
  defineRead({
    type: 'pool.chart',
    summary: 'A pool’s balance after each of its newest changes.',
    fields: { character: id, pool: name, limit: whole(1, 10_000).default(500) },
    answer: (reading, { character, pool, limit }) => reading.poolSeries(character, pool, limit),
  }),
  defineRead({
    type: 'luck.show',
    summary: 'What each player rolled against what was to be expected, typed and app-rolled dice apart.',
    fields: { night: lineFilter.night },
    answer: (reading, { night }) => luckOf(reading.world, reading.rolls(night)),
  }),
  rollOdds,
  readQuick,
] as const
