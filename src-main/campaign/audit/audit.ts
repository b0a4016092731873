import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { registry } from '@shared/contract'
import { misdecided } from '@shared/ledger/deciding/recheck'
import { Refusal } from '@shared/ledger/model/refusal'
import { needSlot } from '@shared/ledger/model/timeline'
import { Remarker, type AuditReport, type Finding } from '@shared/table/history/audit-report'
import type { Connection } from '@main/store/file/connection'
import { errorCode } from '@main/store/file/faults'
import { createFile, openFile } from '@main/store/file/file'
import { entryHash, readSeal, sealOf, type StoredEntry } from '@main/store/log/hash'
import { Log, toEntry } from '@main/store/log/log'
import { differingProjection } from '@main/store/projections/projection-check'
import {
  checkpointIntervalOf,
  defaultCheckpointInterval,
  projectedHead,
} from '@main/store/projections/projections'
import { Projector } from '@main/store/projections/projector'
import { rebuildProjections } from '@main/store/store'

export interface AuditOptions {
  seal?: string
  /** Rebuild the projections if they, and nothing else, are at fault. */
  rebuild?: boolean
  /** Called every so often. Throw from it to cancel. */
  onProgress?(done: number, of: number): void
}

export function needSeal(written: string): { number: number; seal: string } {
  const seal = readSeal(written)
  if (seal) return seal
  throw new Refusal(
    'input',
    'A seal is an entry’s number and 20 more characters, such as 147-3f9a-1c2b-77d0-e415-9b6c.',
    'seal',
  )
}

/** Plays the whole log again into an empty file, and holds each entry, then the projections, against the result. */
export async function audit(path: string, options: AuditOptions = {}): Promise<AuditReport> {
  if (options.seal !== undefined) needSeal(options.seal)
  const live = await openFile(path)
  const scratch = await mkdtemp(join(tmpdir(), 'spell-ledger-audit-'))
  const opened = [live]
  try {
    // It works on a copy, because a reader of the live file would hold up the table's writes.
    await live.copyTo(join(scratch, 'copy'))
    const copy = await openFile(join(scratch, 'copy'))
    opened.push(copy)
    const checkpointInterval = checkpointIntervalOf(copy)
    const replayed = await createFile(join(scratch, 'replayed'), {
      origin: new Log(copy).origin(),
      checkpointInterval,
    })
    opened.push(replayed)
    const report = await replayed.write(() => examine(copy, replayed, checkpointInterval, options))
    if (
      !options.rebuild ||
      report.findings.length === 0 ||
      report.findings.some(({ check }) => check !== 'projections')
    )
      return report
    await live.write(() => rebuildProjections(live))
    return { ...report, findings: [], rebuilt: true }
  } finally {
    await Promise.all(opened.map((connection) => connection.close()))
    await rm(scratch, { recursive: true, force: true })
  }
}

function examine(
  copy: Connection,
  replayed: Connection,
  interval: number | undefined,
  options: AuditOptions,
): AuditReport {
  const [log, sound] = [new Log(copy), new Log(replayed)]
  const projector = new Projector(registry, replayed, interval ?? defaultCheckpointInterval, 0)
  const remarker = new Remarker()
  const findings: Finding[] = []
  try {
    const head = log.head()
    for (const stored of log.entries()) {
      if (stored.number % 200 === 1) options.onProgress?.(stored.number, head)
      const finding = checkChain(sound, stored) ?? replay(projector, sound, remarker, stored)
      if (finding) {
        findings.push(finding)
        break
      }
    }
    if (findings.length === 0) findings.push(...checkWhole(copy, replayed, head, interval !== undefined))
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(errorCode(error))) throw error
    findings.push({
      check: 'file',
      message: `The file is damaged past entry ${sound.head()}: ${(error as Error).message}.`,
    })
  }
  const entries = projector.timeline.head
  if (options.seal !== undefined)
    findings.push(
      ...checkSeal(
        sound,
        options.seal,
        findings.some(({ check }) => check !== 'projections'),
      ),
    )
  return { entries, seal: sealOf(entries, sound.hashAt(entries) as Buffer), findings, ...remarker.remarks }
}

function checkChain(sound: Log, stored: StoredEntry): Finding | undefined {
  const entry = sound.head() + 1
  if (stored.number !== entry)
    return { check: 'chain', entry, message: `Entry ${entry} is missing from the log.` }
  if (entryHash(sound.hashAt(entry - 1) as Buffer, stored).equals(stored.hash)) return undefined
  return {
    check: 'chain',
    entry,
    message: `Entry ${entry} does not match its hash: it has been changed, moved or damaged.`,
  }
}

function replay(
  projector: Projector,
  sound: Log,
  remarker: Remarker,
  stored: StoredEntry,
): Finding | undefined {
  const { timeline, state } = projector
  const found = (fault: string): Finding => ({
    check: 'outcomes',
    entry: stored.number,
    message: `Entry ${stored.number} ${fault}.`,
  })
  try {
    const entry = toEntry(stored)
    const fault = misdecided(
      { rulebook: registry.rulebook, timeline, world: state.storyteller },
      entry,
      stored.events,
    )
    if (fault) return found(fault)
    remarker.note(entry, stored.events, (earlier) => timeline.outcome(needSlot(timeline, earlier)))
    sound.appendStored(stored)
    projector.project(entry, stored.events)
    return undefined
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError) return found('cannot be read')
    throw error
  }
}

/** Projections of another version are no finding: opening the file rebuilds them. */
function checkWhole(
  copy: Connection,
  replayed: Connection,
  head: number,
  hasProjections: boolean,
): Finding[] {
  const stray = copy.value<number>('SELECT min(entry) FROM events WHERE entry > ? OR entry < 1', head)
  if (typeof stray === 'number')
    return [
      {
        check: 'chain',
        entry: stray,
        message: `Entry ${stray} is missing from the log, though its events are there.`,
      },
    ]
  const differs = hasProjections ? differingProjection(copy, replayed) : undefined
  if (differs) {
    const projected = projectedHead(copy)
    return projected > head
      ? [
          {
            check: 'projections',
            entry: head + 1,
            message: `The log ends at entry ${head}, but its index goes on: entry ${head + 1} has been cut off.`,
          },
        ]
      : [
          {
            check: 'projections',
            message: `The log is sound, but the stored ${differs} differ from a rebuild.`,
          },
        ]
  }
  const structure = copy.value<string>('PRAGMA quick_check(1)')
  return structure === 'ok'
    ? []
    : [{ check: 'file', message: `Every entry is sound, but the file around them is damaged: ${structure}` }]
}

function checkSeal(sound: Log, written: string, stoppedEarly: boolean): Finding[] {
  const { number, seal } = needSeal(written)
  const hash = sound.hashAt(number)
  if (hash) {
    const message = `The seal does not match: the log up to entry ${number} is not the one that was sealed.`
    return sealOf(number, hash) === seal ? [] : [{ check: 'seal', entry: number, message }]
  }
  const message = `The seal is for entry ${number}, but the log ends at entry ${sound.head()}: it has been shortened.`
  return stoppedEarly ? [] : [{ check: 'seal', entry: sound.head() + 1, message }]
}
