import type { Place } from '@shared/ledger/model/places'
import { Refusal } from '@shared/ledger/model/refusal'
import { characters } from '@shared/table/base/characters/characters'
import type { Line } from '@shared/table/base/declaring/line'
import type {
  Histories,
  LinePage,
  Paging,
  PoolHistory,
  Reader,
  Trail,
} from '@shared/table/base/declaring/reader'
import { woundTrace } from '@shared/table/features/health/wounds'
import type { Connection } from '@main/store/file/connection'
import { poolSteps, poolTotal, type PoolStep } from '@main/store/projections/lines/line-search'
import type { Scope } from '@main/store/projections/lines/scope'
import type { StoredTimeline } from '@main/store/projections/timeline'

/** What the histories use of `StoredReader`. */
interface Source extends Pick<Reader, 'world' | 'catalogue' | 'head'> {
  timeline: StoredTimeline
  lookupsFrom(place: Place): Connection
  newest<Row>(limit: number, query: (connection: Connection) => Row[]): Row[]
  scope(from: Place, olderThan?: number): Scope
  word(entries: number[]): Line[]
}

/** The histories of pools, items and wounds, read from `traces`. */
export class StoredHistories implements Histories {
  constructor(private readonly reader: Source) {}

  ofWounds(character: string, { olderThan, limit }: Paging): LinePage {
    if (this.reader.timeline.head !== this.reader.head)
      throw new Refusal('input', 'A health track is explained as corrected, not as recorded.', 'as')
    const found = this.steps(character, woundTrace, limit + 1, olderThan)
    const page = found.slice(0, limit).map(({ entry }) => entry)
    return { lines: this.reader.word(page.reverse()), more: found.length > limit }
  }

  ofPool(character: string, pool: string, paging: Paging): PoolHistory {
    return this.ofTrail(this.trailOf(character, pool), paging)
  }

  ofTrail(trail: Trail, { olderThan, limit }: Paging): PoolHistory {
    const found = this.balances(trail, limit + 1, olderThan)
    const page = found.slice(0, limit).reverse()
    const lines = this.reader.word(page.map((step) => step.entry))
    const steps = lines.map((line, index) => {
      const { change = 0, balance = 0 } = page[index] ?? {}
      const when = this.reader.catalogue.when(line.entry)
      return { line, by: change, reasons: trail.reasonsIn(line) ?? [], balance, when }
    })
    return { steps, broughtForward: found[limit]?.balance ?? 0, more: found.length > limit }
  }

  series(character: string, pool: string, limit: number): { entry: number; day: number; balance: number }[] {
    return this.balances(this.trailOf(character, pool), limit)
      .reverse()
      .map(({ entry, day, balance }) => ({ entry, day, balance }))
  }

  private trailOf(id: string, pool: string): Trail {
    const character = this.reader.world.need(characters, id)
    const held = character.pools.find(({ name }) => name === pool)
    if (!held) throw new Refusal('state', `${character.name} has no pool called “${pool}”.`, 'pool')
    const trace = pool.toLowerCase()
    return {
      subject: id,
      trace,
      balance: held.value,
      reasonsIn: ({ changes }) =>
        changes.find((item) => item.character === id && item.pool.toLowerCase() === trace)?.reasons,
    }
  }

  /** Newest first: each balance is worked back from the present one, so the cost does not grow with history. */
  private balances(
    { subject, trace, balance: held }: Trail,
    limit: number,
    olderThan?: number,
  ): { entry: number; day: number; change: number; balance: number }[] {
    if (this.reader.timeline.head !== this.reader.head)
      throw new Refusal('input', 'A pool is explained as corrected, not as recorded.', 'as')
    const edge = olderThan ? this.reader.timeline.placeOf(olderThan) : undefined
    let balance =
      held - (edge ? poolTotal(this.reader.lookupsFrom(edge), this.reader.scope(edge), subject, trace) : 0)
    return this.steps(subject, trace, limit, olderThan).map((step) => {
      balance -= step.change
      return { ...step, balance: balance + step.change }
    })
  }

  private steps(subject: string, trace: string, limit: number, olderThan?: number): PoolStep[] {
    return this.reader.newest(limit, (connection) =>
      poolSteps(connection, this.reader.scope('', olderThan), subject, trace, limit),
    )
  }
}
