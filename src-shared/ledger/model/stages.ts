/** Work that can take long. It pauses after each entry with the share of it that is done, from 0 to 1. */
export type Stages<Result> = Generator<number, Result, void>

/** Does all of the work without a pause. */
export function atOnce<Result>(stages: Stages<Result>): Result {
  for (;;) {
    const stage = stages.next()
    if (stage.done) return stage.value
  }
}
