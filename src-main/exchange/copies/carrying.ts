import { attempt, omit, union } from 'es-toolkit'
import { registry } from '@shared/contract'
import { firstSlot, isCorrection } from '@shared/ledger/corrections/corrections'
import { decide } from '@shared/ledger/deciding/decide'
import { plan } from '@shared/ledger/deciding/plan'
import { askedBy, repeats } from '@shared/ledger/deciding/repeats'
import type { Command } from '@shared/ledger/model/commands'
import { keyClaim, type Entry, type EventRow } from '@shared/ledger/model/entries'
import { Refusal, ruleNames, ruleRefusal } from '@shared/ledger/model/refusal'
import type { Step } from '@shared/ledger/model/state'
import { Replay, type Slot, type Timeline } from '@shared/ledger/model/timeline'
import { changeTexts } from '@shared/table/readers/lines/line-text'
import { lineOf } from '@shared/table/readers/lines/lines'
import type { TheirEntry } from '@shared/table/readers/import/parting'
import { sealOf } from '@main/store/log/hash'
import { toEntry, type Log } from '@main/store/log/log'
import type { Line } from '@shared/table/base/declaring/line'
import type { OtherCopy, OtherEntry } from './other-copy'

const { rulebook } = registry

/** One of their entries, decided after ours and not yet written. */
export interface Carried {
  entry: Entry
  rows: EventRow[]
  slot: Slot
  step: Step
}

const resultOf = (line: Line): string => [line.outcome?.text, ...changeTexts(line)].filter(Boolean).join(', ')

/** An entry is known in every copy by the seal that it had where it was first written. */
const identityOf = ({ entry, seal }: Pick<OtherEntry, 'entry' | 'seal'>): string =>
  entry.facts.from?.seal ?? seal

/** Plays the other copy's entries after ours, in memory. Each is tried on the table that those chosen before it leave. */
export class Carrying {
  readonly carried: Carried[] = []
  private readonly replay: Replay
  /** Our entries since the parting, by their identities. */
  private readonly present = new Map<string, number>()
  /** Ids that their entries made and that were left behind, each with its entry. Ours of the same name are other things. */
  private readonly leftBehind = new Map<string, number>()

  constructor(
    private readonly timeline: Timeline,
    log: Log,
    private readonly other: OtherCopy,
    private readonly writing: Pick<Entry, 'at'> & { window?: string },
  ) {
    this.replay = new Replay(rulebook, timeline)
    for (const stored of log.entries(other.shared))
      this.present.set(
        identityOf({ entry: toEntry(stored), seal: sealOf(stored.number, stored.hash) }),
        stored.number,
      )
  }

  consider(theirs: OtherEntry, isChosen: boolean): TheirEntry {
    const { line } = theirs
    const twin = this.twinOf(theirs)
    if (twin !== undefined) {
      const undone = this.timeline.slot(twin)?.standing === 'undone' ? ', which is undone' : ''
      return { line, fate: 'here', remark: `Already here, as entry ${twin}${undone}.` }
    }
    const count = this.carried.length
    const judged = this.barred(theirs) ?? this.tryOut(theirs, isChosen)
    if (this.carried.length === count)
      for (const id of rulebook.claimedBy(theirs.slot.command)) this.leftBehind.set(id, line.entry)
    return { line, ...judged }
  }

  /** Ours is the same entry if either was brought from the other, or both from a third copy, or if a bot sent one call to both. */
  private twinOf(theirs: OtherEntry): number | undefined {
    const known = this.present.get(identityOf(theirs))
    if (known !== undefined) return known
    const keyed = this.keyedLike(theirs.entry)
    return keyed && repeats(rulebook, askedBy(rulebook, theirs.entry), keyed) ? keyed.number : undefined
  }

  private keyedLike({ command, facts }: Entry): Entry | undefined {
    return command.key === undefined
      ? undefined
      : this.timeline.entryWithKey(keyClaim(command.key, facts.seat))
  }

  private barred({ slot, target, correctsSharedPast }: OtherEntry): Omit<TheirEntry, 'line'> | undefined {
    if (isCorrection(slot.command) && !correctsSharedPast)
      return { fate: 'correction', remark: `Entry ${target} comes as its corrections left it.` }
    if (slot.standing === 'undone') return { fate: 'notLive', remark: 'It is undone there.' }
    if (correctsSharedPast)
      return {
        fate: 'sharedPast',
        remark: `It corrects the shared past, at entry ${target}. Make it here by hand if you want it.`,
      }
    return slot.standing === 'live' ? undefined : { fate: 'notLive', remark: 'It has no effect there.' }
  }

  private tryOut(theirs: OtherEntry, isChosen: boolean): Omit<TheirEntry, 'line'> {
    const [fault, carried] = attempt(() => this.played(theirs))
    if (!carried) {
      if (!(fault instanceof Refusal) || fault.code === 'storage') throw fault
      return { fate: 'unfit', remark: `It does not fit here. ${fault.problem.words ?? fault.message}` }
    }
    const here = resultOf(lineOf(registry, { timeline: this.timeline, ...carried }, 'storyteller'))
    if (isChosen) {
      this.replay.commit(carried.slot, carried.step)
      this.carried.push(carried)
    }
    const differs = here !== resultOf(theirs.line)
    return { fate: 'fits', ...(differs && { remark: `Here it comes to: ${here || 'nothing'}.` }) }
  }

  private played(theirs: OtherEntry): Carried {
    const { entry, slot, line } = theirs
    const own = rulebook.claimedBy(slot.command)
    const needed = rulebook.idsIn(slot.command).find((id) => this.leftBehind.has(id) && !own.includes(id))
    if (needed)
      throw new Refusal('state', `It needs entry ${this.leftBehind.get(needed)}, which is not brought in.`)
    const command: Command = {
      ...omit(slot.command, ['secret', 'key']),
      type: slot.command.type,
      key: this.keyedLike(entry) ? undefined : entry.command.key,
      secret: (slot.command.secret && !slot.revealed) || undefined,
    }
    const carried = this.planned(theirs, command)
    // What was secret there through something that stays behind is marked so itself.
    const { secret, sight } = carried.step
    const showsMore = line.secret ? !secret : line.partlySeen && sight === 'all'
    return showsMore ? this.planned(theirs, { ...command, secret: true }) : carried
  }

  private planned(theirs: OtherEntry, given: Command): Carried {
    const { timeline, replay, writing } = this
    const { facts } = theirs.entry
    const { rolled, waived, breaches: brokenThere } = theirs.slot
    const command: Command = JSON.parse(JSON.stringify(given))
    const world = replay.state.storyteller
    const { revision } = rulebook
    const { unrolled, breaches, recorded } = decide(rulebook, world, {
      command,
      rolled,
      revision,
      isNewInput: true,
    })
    if (unrolled) throw new Refusal('state', 'It needs dice that were never rolled.')
    // A seat's entry keeps its flag. Any other passes a rule only where the Storyteller passed that one there.
    const passed = facts.seat === undefined ? waived : ruleNames(brokenThere)
    const fresh = breaches.filter(({ rule }) => !passed.includes(rule))
    if (fresh.length > 0 && !command.override) throw ruleRefusal(fresh)
    if (breaches.length > 0 && facts.seat === undefined && theirs.allowedBecause)
      command.override ??= theirs.allowedBecause
    const meant = union(facts.meant ?? [], recorded)
    const reason = command.note === undefined ? theirs.line.note : undefined
    const entry: Entry = {
      number: timeline.head + this.carried.length + 1,
      at: writing.at,
      revision,
      command,
      facts: {
        ...omit(facts, ['rolled', 'waived', 'flagged', 'window']),
        ...(rolled.length > 0 && { rolled: [...rolled] }),
        ...(meant.length > 0 && { meant }),
        ...(writing.window && facts.seat === undefined && { window: writing.window }),
        from: {
          file: this.other.file,
          entry: theirs.entry.number,
          seal: identityOf(theirs),
          ...(reason && { reason }),
        },
      },
    }
    const { rows } = plan({ rulebook, timeline, world }, entry)
    const slot = firstSlot(rulebook, timeline, entry)
    return { entry, rows, slot, step: replay.state.step(slot, rows.map(rulebook.readEvent)) }
  }
}
