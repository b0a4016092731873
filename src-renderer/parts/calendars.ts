import type { CalendarName } from '@shared/table/calendar'

export const calendarOptions: [CalendarName, string][] = [
  ['gregorian', 'Ours'],
  ['creation', 'Creation’s'],
]
