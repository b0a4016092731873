import { uniq } from 'es-toolkit'
import type { Guest } from './table'

/** What she has typed comes first, since Discord sends the first choice when she presses Enter on it. */
async function lines(guest: Guest, line: string): Promise<string[]> {
  const readings = await guest.readingsOf(line)
  const offered = readings.flatMap(({ readings: rivals = [], completions }) => [
    ...rivals.flatMap((rival) => rival.line ?? []),
    ...completions,
  ])
  return (readings.some((view) => view.entry ?? view.readings) ? [line, ...offered] : offered).map((text) =>
    text.trim(),
  )
}

async function names(guest: Guest, option?: string): Promise<string[]> {
  if (option === 'name') return (await guest.read('seats.show', {})).seats.map(({ name }) => name)
  if (option === 'character') return (await guest.everyone()).map(({ name }) => name)
  return (await guest.meantViews()).flatMap(({ gauges }) => gauges.map(({ label }) => label))
}

/** What to offer for the option that is being typed. Someone who would be refused is offered nothing. */
export async function completionsFor(guest: Guest): Promise<string[]> {
  const { focused = '', options } = guest.request
  const typed = options[focused] ?? ''
  const offered =
    focused === 'line'
      ? lines(guest, typed)
      : names(guest, focused).then((all) =>
          all.filter((name) => name.toLowerCase().includes(typed.toLowerCase())),
        )
  return uniq(await offered.catch(() => [])).filter(Boolean)
}
