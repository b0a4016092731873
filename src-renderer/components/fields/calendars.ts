import type { CalendarName } from '@shared/table/time/calendar'

export const calendarOptions: [CalendarName, string][] = [
  ['gregorian', 'Ours'],
  ['creation', 'Creation’s'],
]
