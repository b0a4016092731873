import { isNil, omitBy, pick } from 'es-toolkit'
import { defineEvent, type EventType } from '@shared/ledger/model/events'
import { defineSingleton, type World } from '@shared/ledger/model/world'
import {
  dateOf,
  ourCalendar,
  yearOf,
  type Calendar,
  type GameCalendar,
  type GameDate,
} from '../time/calendar'
import type { FigureTable, SetRules } from './switches'

export interface Settings {
  /** Until it is set, the host uses the file's stem. */
  name: string | null
  games: readonly string[]
  calendar: string
  startDate: string | null
  /** Their order in a game's own calendar, once it has been set. */
  seasons: readonly string[] | null
}

export interface CampaignState extends Settings, Calendar {
  /** Only the rules that have been set. */
  rules: SetRules
  day: number
  story: number
  scene: number
  sceneName: string | null
  round: number
}

export const campaignState = defineSingleton<CampaignState>(
  'campaign',
  {
    name: null,
    games: [],
    calendar: ourCalendar,
    year: null,
    startDate: null,
    seasons: null,
    rules: {},
    day: 0,
    story: 1,
    scene: 1,
    sceneName: null,
    round: 1,
  },
  'whole',
)

export function settingsChanged(calendars: readonly GameCalendar[]): EventType<Partial<Settings>> {
  return defineEvent<Partial<Settings>>(
    'campaign.changed',
    {
      shown: 'whole',
      // Both audiences always have the same date.
      inPublic(settings) {
        const data = pick(settings, ['calendar', 'startDate', 'seasons'])
        const command = { type: 'campaign.set', ...omitBy(data, isNil) }
        return Object.keys(data).length > 0 ? { data, command } : undefined
      },
    },
    (world, settings) =>
      campaignState.update(world, (before) => {
        const { calendar, seasons } = { ...before, ...settings }
        return { ...settings, year: yearOf(calendars, calendar, seasons) }
      }),
  )
}

export const rulesChanged = defineEvent<SetRules>('rules.changed', 'whole', (world, changed) =>
  campaignState.update(world, ({ rules }) => ({ rules: { ...rules, ...changed } })),
)

/** The campaign's figures for the switch `key`. One that has not been set is the table's own. */
export function figuresIn<Key extends string>(
  world: World,
  key: string,
  { initial }: FigureTable<Key>,
): Record<Key, number> {
  return { ...initial, ...(campaignState.get(world).rules[key] as object | undefined) }
}

export function today(world: World): number {
  return campaignState.get(world).day
}

export function dateOn(world: World, day: number): GameDate {
  return dateOf(campaignState.get(world), day)
}

export function campaignName(world: World, stem: string): string {
  return campaignState.get(world).name ?? stem
}

export interface CampaignView extends CampaignState {
  name: string
  seasons: readonly string[]
  date: GameDate
}

export function viewCampaign(calendars: readonly GameCalendar[], world: World, stem: string): CampaignView {
  const state = campaignState.get(world)
  return {
    ...pick(state, ['day', 'games', 'calendar', 'year', 'startDate', 'rules']),
    ...pick(state, ['story', 'scene', 'sceneName', 'round']),
    name: campaignName(world, stem),
    date: dateOn(world, state.day),
    seasons: state.seasons ?? calendars.flatMap((own) => own.seasons),
  }
}
