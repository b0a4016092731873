export const calendars = ['gregorian', 'creation'] as const
export type CalendarName = (typeof calendars)[number]

export const seasons = ['Air', 'Water', 'Wood', 'Fire', 'Earth'] as const
export const phases = ['Ascending', 'Resplendent', 'Descending'] as const

export const creationMonthDays = 28
export const creationYearDays = 425
/** Calibration's five days are counted as a sixteenth month. */
export const calibrationMonth = 16
export const customaryPresent = '768-01-01'

/** How game days are named. `startDate` is day 0, as year-month-day in either calendar. */
export interface Calendar {
  calendar: CalendarName
  startDate: string | null
  seasons: readonly string[]
}

export interface GameDate {
  /** "14 October", "3 Descending Wood", or "Day 23" where no start date is set. */
  text: string
  /** "Thursday, 2026", "Realm Year 768", or nothing. */
  era: string
}

export interface DateParts {
  year: number
  month: number
  day: number
}

export function dateParts(date: string): DateParts {
  const [year = NaN, month = NaN, day = NaN] = date.split('-').map(Number)
  return { year, month, day }
}

function utc({ year, month, day }: DateParts): Date {
  const date = new Date(0)
  date.setUTCFullYear(year, month - 1, day)
  return date
}

export function isDate(calendar: CalendarName, date: string): boolean {
  const parts = dateParts(date)
  const { month, day } = parts
  if (calendar === 'gregorian')
    return utc(parts).getUTCMonth() === month - 1 && utc(parts).getUTCDate() === day
  return month >= 1 && month <= calibrationMonth && day >= 1 && day <= creationMonthLength(month)
}

export function creationMonthLength(month: number): number {
  return month === calibrationMonth ? 5 : creationMonthDays
}

function ordinal(calendar: CalendarName, parts: DateParts): number {
  if (calendar === 'gregorian') return utc(parts).getTime() / 86_400_000
  return parts.year * creationYearDays + (parts.month - 1) * creationMonthDays + parts.day - 1
}

function start({ calendar, startDate }: Calendar): number | undefined {
  const date = startDate ?? (calendar === 'creation' ? customaryPresent : undefined)
  return date === undefined ? undefined : ordinal(calendar, dateParts(date))
}

/** The game day that a date falls on. Our own calendar has none until a start date is set. */
export function dayOf(calendar: Calendar, parts: DateParts): number | undefined {
  const first = start(calendar)
  return first === undefined ? undefined : ordinal(calendar.calendar, parts) - first
}

export function partsOf(calendar: Calendar, day: number): DateParts | undefined {
  const first = start(calendar)
  if (first === undefined) return undefined
  if (calendar.calendar === 'gregorian') {
    const date = new Date((first + day) * 86_400_000)
    if (Number.isNaN(date.getTime())) return undefined
    return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() }
  }
  const year = Math.floor((first + day) / creationYearDays)
  const ofYear = first + day - year * creationYearDays
  return { year, month: Math.floor(ofYear / creationMonthDays) + 1, day: (ofYear % creationMonthDays) + 1 }
}

export function creationMonthName(calendar: Pick<Calendar, 'seasons'>, month: number): string {
  if (month === calibrationMonth) return 'Calibration'
  return `${phases[(month - 1) % 3]} ${calendar.seasons[Math.floor((month - 1) / 3)]}`
}

const dayAndMonth = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' })
const weekday = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' })

export function dateOf(calendar: Calendar, day: number): GameDate {
  const parts = partsOf(calendar, day)
  if (!parts) return { text: `Day ${day}`, era: '' }
  if (calendar.calendar === 'creation') {
    return {
      text: `${parts.day} ${creationMonthName(calendar, parts.month)}`,
      era: `Realm Year ${parts.year}`,
    }
  }
  return { text: dayAndMonth.format(utc(parts)), era: `${weekday.format(utc(parts))}, ${parts.year}` }
}

export function dateText({ year, month, day }: DateParts): string {
  return [String(year).padStart(4, '0'), String(month).padStart(2, '0'), String(day).padStart(2, '0')].join(
    '-',
  )
}

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

/** A real date in words. */
export function playedOnText(playedOn: string): string {
  return longDate.format(new Date(playedOn))
}
