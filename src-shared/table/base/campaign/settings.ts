import { isEqual, isUndefined, mapValues, omitBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { nobody } from '@shared/ledger/model/events'
import { anyText, list, name } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { dateOf, isDate, ourCalendar, yearOf } from '../time/calendar'
import { campaignState, rulesChanged, settingsChanged } from './campaign-state'
import { calendarsOf, gameNamed, type Game } from '../game'
import { joinedSwitches, switchSchema, valueLabel, type SetRules } from './switches'
import type { Feature } from '../feature'

export function setCampaign(games: readonly Game[]) {
  const calendars = calendarsOf(games)
  const allSeasons = calendars.flatMap((own) => own.seasons)
  const changeSettings = settingsChanged(calendars)
  const calendarTitle = (name: string): string =>
    `${calendars.find((own) => own.name === name)?.whose ?? 'our'} calendar`
  return defineCommand({
    type: 'campaign.set',
    summary: 'Changes the campaign’s name, games or calendar.',
    fields: {
      name: name.optional(),
      games: list(z.enum(games.map((game) => game.name)))
        .transform(uniq)
        .optional(),
      calendar: z.enum([ourCalendar, ...calendars.map((own) => own.name)]).optional(),
      startDate: anyText
        .regex(/^\d{1,5}-\d\d?-\d\d?$/, 'must be a date such as 2026-03-14')
        .optional()
        .describe('The date of day 0, as year-month-day. A game’s own calendar numbers its months in order.'),
      seasons: z
        .array(z.enum(allSeasons))
        .refine(
          (order) => calendars.some((own) => isEqual(order.toSorted(), own.seasons.toSorted())),
          'must name each of the seasons once',
        )
        .optional()
        .describe('The order of the seasons, in a game’s own calendar.'),
    },
    players: { hear: 'whole', outline: 'nothing', maySend: false },
    decide(decision, { name, games, calendar, startDate, seasons }) {
      const now = campaignState.get(decision.world)
      const inUse = calendar ?? now.calendar
      if (startDate && !isDate(yearOf(calendars, inUse), startDate)) {
        throw new Refusal('input', `${startDate} is not a date in ${calendarTitle(inUse)}.`, 'startDate')
      }
      // A date in one calendar means nothing in the other.
      const start = startDate ?? (inUse === now.calendar ? undefined : null)
      const changed = omitBy({ name, games, calendar, startDate: start, seasons }, isUndefined)
      decision.emit(changeSettings.of(nobody, changed))
    },
    tell(command, { after }) {
      const { startDate, calendar = campaignState.get(after).calendar } = command
      const year = yearOf(calendars, calendar, campaignState.get(after).seasons)
      const firstDay = startDate && dateOf({ year, startDate }, 0).text
      const detail = [
        command.games && listed(command.games.map((game) => gameNamed(games, game).title)),
        command.calendar && calendarTitle(command.calendar),
        startDate && `starting ${firstDay}`,
        command.seasons?.join(', '),
      ]
      return {
        sentence: command.name
          ? say`The campaign is named ${title(command.name)}.`
          : say`The campaign’s settings change.`,
        detail: detail.filter(Boolean).join('; '),
      }
    },
  })
}

export function setRules(features: readonly Feature[]) {
  const switches = joinedSwitches(features.map((feature) => feature.switches ?? {}))
  return defineCommand({
    type: 'rules.set',
    summary: 'Sets rule sets, switches and charts, from this entry on.',
    fields: {
      rules: z.strictObject(mapValues(switches, (item) => switchSchema(item).optional().describe(item.says))),
    },
    players: { hear: 'whole', outline: 'nothing', maySend: false },
    decide: (decision, { rules }) => decision.emit(rulesChanged.of(nobody, rules as SetRules)),
    tell: ({ rules }) => ({
      sentence: say`The rules change from here on.`,
      detail: Object.entries(switches)
        .flatMap(([key, item]) =>
          rules[key] === undefined ? [] : `${item.label}: ${valueLabel(item, rules[key])}`,
        )
        .join('; '),
    }),
  })
}
