import { gameCalendars } from '@shared/games/calendars'
import { ourCalendar } from '@shared/table/time/calendar'

export const calendarOptions: [string, string][] = [
  [ourCalendar, 'Ours'],
  ...gameCalendars.map(({ name, whose }): [string, string] => [name, whose]),
]
