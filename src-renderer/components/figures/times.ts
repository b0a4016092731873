const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const full = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** The time alone for today, and the date too for any other day. */
export function when(iso: string): string {
  const moment = new Date(iso)
  return (moment.toDateString() === new Date().toDateString() ? clock : full).format(moment)
}
