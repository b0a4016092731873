import { setImmediate } from 'node:timers/promises'
import type { Stages } from '@shared/ledger/model/stages'

export interface Pace {
  /** Checked between slices. Its reason is thrown. */
  signal?: AbortSignal
  /** Called between slices, once the work has lasted long enough to be noticed. */
  onProgress?(fraction: number): void
  /** Wraps each slice, such as in a transaction. */
  within?<Slice>(slice: () => Slice): Promise<Slice>
}

const sliceMilliseconds = 10
const unnoticedMilliseconds = 250

/** Does long work in short slices, and lets the program answer other calls between them. */
export async function paced<Result>(stages: Stages<Result>, pace: Pace = {}): Promise<Result> {
  const began = performance.now()
  function slice(): IteratorResult<number, Result> {
    const end = performance.now() + sliceMilliseconds
    for (;;) {
      const stage = stages.next()
      if (stage.done || performance.now() >= end) return stage
    }
  }
  for (;;) {
    pace.signal?.throwIfAborted()
    const stage = pace.within ? await pace.within(slice) : slice()
    if (stage.done) return stage.value
    if (performance.now() - began > unnoticedMilliseconds) pace.onProgress?.(stage.value)
    await setImmediate()
  }
}
