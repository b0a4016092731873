import { pick } from 'es-toolkit'
import type { Plan } from '@shared/ledger/deciding/plan'
import type { Entry } from '@shared/ledger/model/entries'
import type { Timeline } from '@shared/ledger/model/timeline'
import type { Comparison } from '@shared/table/readers/comparing/comparison'

/** A plan with what its reply needs, in place of the table that it leads to. */
export type Planned = Omit<Plan, 'world'> & { view: object; comparison?: Comparison }

/** All that an undo's or an amendment's outcome depends on. An insertion may roll dice, so it has no such basis. */
function basisOf(timeline: Timeline, { command }: Entry): string | undefined {
  if (command.type !== 'entry.undo' && command.type !== 'entry.amend') return undefined
  return JSON.stringify([timeline.seal(timeline.head), pick(command, ['type', 'entry', 'changes', 'secret'])])
}

/** Keeps the correction that was last previewed, so that applying it need not decide every later entry again. */
export class Previewed {
  private last?: { basis: string; planned: Planned }

  keep(timeline: Timeline, planned: Planned): void {
    const basis = basisOf(timeline, planned.entry)
    if (basis) this.last = { basis, planned }
  }

  /** Gives the kept plan if it is this entry's, and fills the entry's facts in as planning would. */
  take(timeline: Timeline, entry: Entry): Planned | undefined {
    const { last } = this
    this.last = undefined
    if (!last || last.basis !== basisOf(timeline, entry)) return undefined
    const facts = pick(last.planned.entry.facts, ['meant', 'amended', 'waived'])
    // The preview's override does not pass the rules for an entry that has none.
    if (facts.waived && !entry.command.override) return undefined
    Object.assign(entry.facts, facts)
    return { ...last.planned, entry }
  }
}
