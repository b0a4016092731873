import { uniqBy } from 'es-toolkit'
import type { Kind, Subject } from '@shared/ledger/model/world'
import type { Reading } from '@shared/table/reads/reader'

/** Those in memory, then the newest finished ones, which are found through the entries that began them. */
export function withFinished<S extends Subject>(
  reading: Reading,
  kind: Kind<S>,
  limit: number,
  character?: string,
): { found: S[]; more: boolean } {
  const { lines, more } = reading.lines({ kind: `${kind.name}.begin`, character }, { limit })
  const begun = lines
    .toReversed()
    .flatMap(({ subject }) => (subject && reading.world.find(kind, subject)) || [])
  return { found: uniqBy([...reading.world.all(kind), ...begun], (subject) => subject.id), more }
}
