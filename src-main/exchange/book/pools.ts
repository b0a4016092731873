import { counted, figure, signed } from '@shared/ledger/wording/words'
import type { PoolHistory } from '@shared/table/base/declaring/reader'
import type { Gauge } from '@shared/table/base/pools/pools'
import { element, tag, type Html } from './html'
import { boxes, row, sentence, smallPrint } from './marks'
import { scatteredEntries, type Read } from './reading'

/** Those before these are folded away, and left off the printed page. */
const newestSteps = 6
/** Any before these are one figure, brought forward. */
const mostSteps = 1000

export async function historyOf(read: Read, character: string, pool: string): Promise<PoolHistory> {
  let history: PoolHistory = { steps: [], broughtForward: 0, more: true }
  while (history.more && history.steps.length < mostSteps) {
    const paging = { olderThan: history.steps[0]?.line.entry, limit: scatteredEntries }
    const older = await read((reader) => reader.histories.ofPool(character, pool, paging))
    history = { ...older, steps: [...older.steps, ...history.steps] }
  }
  return history
}

function stepRows({ debt }: Gauge, steps: PoolHistory['steps'], broughtForward?: number): Html {
  const rows = steps.map(({ line, by, reasons, balance, when }) =>
    row(
      sentence(line.sentence),
      debt && by > 0 ? tag('span.red', signed(by)) : signed(by),
      smallPrint([...reasons, when.text, `leaves ${figure(balance)}`].join(' · ')),
    ),
  )
  return tag('ul.rows', broughtForward !== undefined && row('Brought forward', figure(broughtForward)), rows)
}

/** A pool, which opens on the entries that made it. */
export function poolWithReasons(gauge: Gauge, { steps, broughtForward, more }: PoolHistory): Html {
  const { label, value, max, debt } = gauge
  const [earlier, newest] = [steps.slice(0, -newestSteps), steps.slice(-newestSteps)]
  const limit = max !== undefined && (boxes(value, max) || tag('small', `at most ${max}`))
  return element(
    'details.pool',
    {},
    tag(debt ? 'summary.red' : 'summary', tag('span', label), ' ', limit, ' ', tag('b', figure(value))),
    tag(
      'div.reasons',
      tag('p.label', `Why ${label} is ${figure(value)}`),
      earlier.length > 0 &&
        tag(
          'details.earlier',
          tag('summary', counted(earlier.length, 'earlier entry', 'earlier entries')),
          stepRows(gauge, earlier, more ? broughtForward : undefined),
        ),
      steps.length > 0
        ? stepRows(gauge, newest, earlier.at(-1)?.balance)
        : smallPrint('No entry has changed it.'),
    ),
  )
}
