import { median } from 'es-toolkit'

export async function timed(work: () => unknown) {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** The longest that the event loop waits for a turn, from the work's first moment to its last. */
export async function longestStall(work: () => Promise<unknown>) {
  let [longest, last] = [0, performance.now()]
  function turn() {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }
  const timer = setInterval(turn, 1)
  await work().finally(() => clearInterval(timer))
  turn()
  return longest
}

/** The median time. A tenth of the rounds, at the start, only warm up. */
export const middle = (taken: number[]) => median(taken.slice(Math.floor(taken.length / 10)))

/** The median milliseconds of each piece of work. They take turns, so that a busy moment slows them alike. */
export async function medians(rounds: number, works: ((round: number) => unknown)[]) {
  const times = works.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) times[index].push(await timed(() => work(round)))
  }
  return times.map(middle)
}

/** For work that goes through every entry of a campaign. */
export const roundsFor = (entries: number) => (entries < 10_000 ? 10 : entries < 100_000 ? 3 : 1)

export const ms = (value: number) => `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ms`
export const times = (ratio: number) => `${ratio.toFixed(2)} ×`

export function report(what: string, cells: string[], target: string, met: boolean) {
  console.log(`| ${[what, ...cells, target, met ? 'yes' : '**no**'].join(' | ')} |`)
}
