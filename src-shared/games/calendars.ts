import { creation } from './exalted/calendar'

/** The games' own calendars, listed apart from the registry so that a page can load them without the rules. */
export const gameCalendars = [creation]
