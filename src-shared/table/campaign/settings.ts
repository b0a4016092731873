import { mapValues, uniq } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { nobody } from '@shared/ledger/model/events'
import { list, name } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { calendars, dateOf, dateParts, isDate, seasons } from '../time/calendar'
import { campaignState, rulesChanged, settingsChanged } from './campaign-state'
import { gameNamed, type Game } from '../game'
import { switchSchema, valueLabel, type SetRules, type Switches } from './switches'

const calendarNames = { gregorian: 'our calendar', creation: 'Creation’s calendar' }

export function setCampaign(games: readonly Game[]) {
  return defineCommand({
    type: 'campaign.set',
    summary: 'Changes the campaign’s name, games or calendar.',
    fields: {
      name: name.optional(),
      games: list(z.enum(games.map((game) => game.name)))
        .transform(uniq)
        .optional(),
      calendar: z.enum(calendars).optional(),
      startDate: z
        .string()
        .regex(/^\d{1,5}-\d\d?-\d\d?$/, 'must be a date such as 2026-03-14')
        .optional()
        .describe('The date of day 0, as year-month-day. In Creation, month 16 is Calibration.'),
      seasons: z
        .array(z.enum(seasons))
        .refine(
          (order) => order.length === 5 && uniq(order).length === 5,
          'must name each of the five seasons once',
        )
        .optional()
        .describe('The order of Creation’s seasons.'),
    },
    decide(decision, { name, games, calendar, startDate, seasons }) {
      const now = campaignState.get(decision.world)
      const inUse = calendar ?? now.calendar
      if (startDate && !isDate(inUse, startDate)) {
        throw new Refusal('input', `${startDate} is not a date in ${calendarNames[inUse]}.`, 'startDate')
      }
      // A date in one calendar means nothing in the other.
      const start = startDate ?? (inUse === now.calendar ? undefined : null)
      const changed = Object.entries({ name, games, calendar, startDate: start, seasons })
      decision.emit(
        settingsChanged.of(nobody, Object.fromEntries(changed.filter(([, value]) => value !== undefined))),
      )
    },
    tell(command, { after }) {
      const { startDate, calendar = campaignState.get(after).calendar } = command
      const firstDay = startDate && dateOf({ ...campaignState.get(after), calendar, startDate }, 0).text
      const detail = [
        command.games && listed(command.games.map((game) => gameNamed(games, game).title)),
        command.calendar && calendarNames[command.calendar],
        startDate && `starting ${firstDay} ${dateParts(startDate).year}`,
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

export function setRules(games: readonly Game[]) {
  const switches: Switches = Object.assign({}, ...games.map((game) => game.switches))
  return defineCommand({
    type: 'rules.set',
    summary: 'Sets rule sets, switches and charts, from this entry on.',
    fields: {
      rules: z.strictObject(mapValues(switches, (item) => switchSchema(item).optional().describe(item.says))),
    },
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
