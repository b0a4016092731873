import { partition } from 'es-toolkit'
import { z } from 'zod'
import { id, whole } from '@shared/ledger/input/fields'
import type { Input } from '@shared/ledger/input/signatures'
import { textsIn } from '@shared/ledger/model/texts'
import { calendarsOf } from '@shared/table/base/game'
import {
  campaignState,
  today,
  viewCampaign,
  type CampaignView,
} from '@shared/table/base/campaign/campaign-state'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import { rollDefaultsOf, type RollDefaults } from '@shared/table/base/rolls/plain/roll-defaults'
import { showMentions } from '../finding/mentions'
import { resolveLinks } from '../finding/resolving'
import { showSearch } from '../finding/searching'
import { flagItem } from '../lines/flags'
import { readQuick } from '../quick-entry/interpretation'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import { showSwitches, type ShownSwitch } from '@shared/table/base/campaign/switches'
import { logChanges, logReads } from '../lines/log-reads'
import { knownCharacters, outlinedItems } from '../secrecy/players-table'
import { planSecrecy } from '../secrecy/secrecy-reads'
import { markSecretItems, secretPools, type SecretPool } from '../secrecy/secret-items'
import { Seat } from '../seats/seat'
import { actionsAtSeat, showSeats } from '../seats/seat-reads'
import { leftOutOf, showOffStage, type LeftOut } from './off-stage'
import { viewSubject } from './subject-views'
import { isWaiting } from '@shared/table/base/characters/characters'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { agendaOf, pendingOf } from '@shared/table/base/declaring/gathering'
import { defineFeature, type TableParts } from '@shared/table/base/feature'
import { seatSwitches } from '@shared/table/base/campaign/seat-rules'

export interface TableView extends TableParts {
  campaign: CampaignView
  head: number
  seal?: string
  characters: CharacterView[]
  leftOut?: LeftOut
  pending: PendingItem[]
  /** For each game that has plain rolls. */
  rollDefaults: RollDefaults[]
  /** The characters that the players cannot see, each with the entry that would reveal it. */
  secrets: { id: string; entry: number }[]
  secretPools: SecretPool[]
}

const tableFields = {
  mostRetired: whole(0)
    .optional()
    .describe('Beyond this many, those who retired longest ago may be left out.'),
  mostOffStage: whole(0)
    .optional()
    .describe(
      'If more of the Storyteller’s characters than this are off stage, those whom nothing else in the reply names are left out. `offStage.show` lists them.',
    ),
  including: z.array(id).max(100).optional().describe('Characters off stage who are not to be left out.'),
}

function viewPending(reader: Reader): PendingItem[] {
  const { registry, world, playersWorld } = reader
  const items = pendingOf(registry, world)
  if (reader.audience === 'storyteller')
    return [
      ...markSecretItems(registry, { storyteller: world, players: playersWorld }, items),
      ...reader.flagged().map(flagItem),
    ]
  const seat = reader.seat === undefined ? undefined : new Seat(reader.seat, playersWorld)
  return [...items, ...outlinedItems(registry, world)].map((item) => ({
    ...item,
    actions: seat ? actionsAtSeat(registry, seat, item) : [],
  }))
}

export function viewTable(
  reader: Reader,
  { mostRetired, mostOffStage = Infinity, including }: Input<typeof tableFields> = {},
): TableView {
  const { registry, world, playersWorld, stem, head } = reader
  const withRetired = reader.withRetired(mostRetired)
  const parts: TableParts = Object.assign(
    {},
    ...registry.features.map((feature) => feature.viewTable?.(world, registry)),
  )
  const pending = viewPending(reader)

  const known = knownCharacters(withRetired)
  const [waiting, others] = partition(known, isWaiting)
  const isCrowded = waiting.length > mostOffStage
  const named =
    isCrowded && textsIn([including, parts, pending, others.map(({ sheet }) => sheet.companionOf)])
  const shown = (named ? known.filter((one) => !isWaiting(one) || named.has(one.id)) : known).map(
    ({ id }) => id,
  )
  return {
    campaign: viewCampaign(calendarsOf(registry.games), world, stem),
    head,
    seal: reader.seal(),
    rollDefaults: registry.games.flatMap(({ plainRoll }) =>
      plainRoll ? rollDefaultsOf(plainRoll, world) : [],
    ),
    ...parts,
    secrets: reader.secrets(shown),
    secretPools: secretPools({ storyteller: world, players: playersWorld }, shown),
    characters: shown.map((id) => viewSubject(registry, withRetired, id) as CharacterView),
    ...(isCrowded && { leftOut: leftOutOf(world, waiting) }),
    pending,
  }
}

export interface GameRules {
  game: string
  title: string
  switches: ShownSwitch[]
}

const tableReads = [
  defineRead({
    type: 'show',
    summary: 'The view of a character, cast or any other subject; without an id, of the campaign.',
    fields: { id: id.optional() },
    players: 'seen',
    answer: ({ registry, world, stem }, { id }): object =>
      id === undefined
        ? viewCampaign(calendarsOf(registry.games), world, stem)
        : viewSubject(registry, world, id),
  }),
  defineRead({
    type: 'table.show',
    summary: 'The campaign, its characters, what is open and owed, and the seal.',
    fields: tableFields,
    players: 'seen',
    answer: viewTable,
  }),
  defineRead({
    type: 'rules.show',
    summary: 'Every game’s switches, with their values.',
    fields: {},
    players: 'seen',
    answer({ registry, world }): GameRules[] {
      const { rules } = campaignState.get(world)
      return registry.games.map(({ name, title, switches }) => ({
        game: name,
        title,
        switches: showSwitches(switches, rules),
      }))
    },
  }),
  defineRead({
    type: 'agenda.show',
    summary: 'The next interval, bleed, expiry and dated note of each kind, in date order.',
    fields: {},
    players: 'seen',
    answer: ({ registry, world }) => ({ day: today(world), appointments: agendaOf(registry, world) }),
  }),
  ...logReads,
  showOffStage,
  logChanges,
  showSearch,
  showMentions,
  resolveLinks,
  showSeats,
  planSecrecy,
  readQuick,
] as const

/** What the readers add to the registry. */
export const readers = defineFeature({ name: 'readers', reads: tableReads, switches: seatSwitches })
