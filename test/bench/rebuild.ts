import { registry } from '@shared/contract'
import { Replay } from '@shared/ledger/model/timeline'
import type { Connection } from '@main/store/file/connection'
import { openFile } from '@main/store/file/file'
import { Log } from '@main/store/log/log'
import { rebuildProjections } from '@main/store/upgrading'
import { StoredTimeline } from '@main/store/projections/timeline'
import { medians, report, roundsFor, times } from './measure'

/** With no checkpoint to start from, a replay folds every entry. */
class WholeTimeline extends StoredTimeline {
  override checkpoint() {
    return undefined
  }
}

export function scanAndParse(file: Connection) {
  for (const { command, facts } of file.sql<any>('SELECT * FROM entries').iterate()) {
    JSON.parse(command)
    JSON.parse(facts)
  }
  for (const { data } of file.sql<any>('SELECT * FROM events').iterate()) JSON.parse(data)
}

/** The speed of folding the whole log, as a share of the speed of only reading it. */
export async function benchRebuild(paths: string[]) {
  const [state, whole] = [[], []]
  for (const path of paths) {
    const file = await openFile(path)
    const head = new Log(file).head()
    const [scan, fold, rebuild] = await medians(roundsFor(head), [
      () => file.read(() => scanAndParse(file)),
      () => file.read(() => new Replay(registry.rulebook, new WholeTimeline(file, head))),
      () => file.write(() => rebuildProjections(file)),
    ])
    state.push(scan / fold)
    whole.push(scan / rebuild)
    await file.close()
  }
  const speed = (what: string, shares: number[], least: number) =>
    report(what, shares.map(times), `at least ${least} ×`, Math.min(...shares) >= least)
  speed('Rebuilding state: speed beside a bare scan and parse', state, 0.4)
  speed('The same, with lookup and search tables', whole, 0.25)
}
