import { defineEvent } from '@shared/ledger/model/events'
import { defineSingleton, type World } from '@shared/ledger/model/world'
import { dateOf, seasons, type Calendar, type GameDate } from '../time/calendar'
import type { SetRules } from './switches'

export interface Settings extends Calendar {
  /** Until it is set, the host uses the file's stem. */
  name: string | null
  games: readonly string[]
}

export interface CampaignState extends Settings {
  /** Only the rules that have been set. */
  rules: SetRules
  day: number
  story: number
  scene: number
  sceneName: string | null
  round: number
}

export const campaignState = defineSingleton<CampaignState>('campaign', {
  name: null,
  games: [],
  calendar: 'gregorian',
  startDate: null,
  seasons,
  rules: {},
  day: 0,
  story: 1,
  scene: 1,
  sceneName: null,
  round: 1,
})

export const settingsChanged = defineEvent<Partial<Settings>>('campaign.changed', (world, settings) =>
  campaignState.update(world, () => settings),
)

export const rulesChanged = defineEvent<SetRules>('rules.changed', (world, changed) =>
  campaignState.update(world, ({ rules }) => ({ rules: { ...rules, ...changed } })),
)

export function today(world: World): number {
  return campaignState.get(world).day
}

export function dateOn(world: World, day: number): GameDate {
  return dateOf(campaignState.get(world), day)
}

export type CampaignView = Omit<CampaignState, 'name'> & { name: string; date: GameDate }

export function viewCampaign(world: World, stem: string): CampaignView {
  const { name, games, calendar, startDate, seasons, rules, day, story, scene, sceneName, round } =
    campaignState.get(world)
  const date = dateOn(world, day)
  return {
    name: name ?? stem,
    day,
    date,
    games,
    calendar,
    startDate,
    seasons,
    rules,
    story,
    scene,
    sceneName,
    round,
  }
}
