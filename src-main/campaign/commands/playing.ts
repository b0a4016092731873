import { parse } from 'node:path'
import { attempt } from 'es-toolkit'
import { z } from 'zod'
import { registry, type Accepted } from '@shared/contract'
import { commandOf } from '@shared/ledger/corrections/corrections'
import { plan, planInStages } from '@shared/ledger/deciding/plan'
import { repeats } from '@shared/ledger/deciding/repeats'
import { handling, type Audience } from '@shared/ledger/input/fields'
import type { Command } from '@shared/ledger/model/commands'
import type { Roller } from '@shared/ledger/model/dice'
import { keyClaim, type Entry } from '@shared/ledger/model/entries'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Stages } from '@shared/ledger/model/stages'
import { playedBy } from '@shared/ledger/model/timeline'
import type { World } from '@shared/ledger/model/world'
import { today, viewCampaign } from '@shared/table/base/campaign/campaign-state'
import { calendarsOf } from '@shared/table/base/game'
import { viewSubject } from '@shared/table/readers/views/subject-views'
import { Seat } from '@shared/table/readers/seats/seat'
import {
  checkPermitted,
  leftToStoryteller,
  storedFromSeat,
  tryAtSeat,
} from '@shared/table/readers/seats/trial'
import { veil, VeiledWorld } from '@shared/table/readers/secrecy/veiled-world'
import type { Pictures } from '@main/store/log/pictures'
import type { Projector } from '@main/store/projections/projector'
import type { StagedAppend } from '@main/store/store'
import { Comparing } from './comparing'
import { checkNamedPictures } from './named-pictures'
import { Previewed, type Planned } from './previewed'

/** Who is calling. The players' window can only read, and only what is not secret. */
export interface Caller {
  audience: Audience
  window?: string
  /** A player's name. A seat reads as the players do, and writes what its permissions allow. */
  seat?: string
}

/** What the rules may not reach for themselves. */
export interface Sources {
  roller: Roller
  now(): Date
  newId(): string
}

export const handlingSchema = z.object(handling)
type Handling = z.infer<typeof handlingSchema>

/** A seat's call is decided with the hidden numbers in play, and answered without them. */
function veiled({ state, timeline }: Projector, players: World = state.players): World {
  return veil(players, registry.rulebook, timeline)
}

/** Turns a command into an entry and a reply, inside a transaction that the campaign has begun. */
export class Playing {
  private readonly previewed = new Previewed()

  constructor(
    private readonly sources: Sources,
    private readonly path: string,
    private readonly pictures: Pictures,
  ) {}

  /** Without `append` it is a preview. */
  *carryOut(
    present: Projector,
    command: Command,
    how: Handling,
    caller: Caller,
    append?: StagedAppend,
  ): Stages<Accepted> {
    const { timeline, state } = present
    const seat = caller.seat === undefined ? undefined : new Seat(caller.seat, state.players)
    const first =
      command.key === undefined ? undefined : timeline.entryWithKey(keyClaim(command.key, seat?.name))
    if (first) {
      if (!repeats(registry.rulebook, seat ? storedFromSeat(registry, command, state) : command, first))
        throw new Refusal(
          'input',
          `The key “${command.key}” was used for a different call, in entry ${first.number}.`,
          'key',
        )
      const number = append ? { entry: first.number } : { head: timeline.head }
      return {
        ok: true,
        ...number,
        repeated: true,
        view: this.viewFor(commandOf(registry.rulebook, first), seat ? veiled(present) : state.storyteller),
      }
    }
    if (seat) checkPermitted(registry, seat, command)
    checkNamedPictures(this.pictures, command, seat !== undefined)
    if (how.ifHead !== undefined && how.ifHead !== timeline.head) {
      throw new Refusal('state', `The newest entry is now ${timeline.head}, not ${how.ifHead}.`, 'ifHead')
    }

    const entry = this.entryFor(command, timeline.head + 1, { ...caller, seat: seat?.name })
    if (seat) return yield* this.playAtSeat(present, entry, seat, append)
    const comparing = how.compare ? new Comparing(present, entry) : undefined
    const kept = append && !comparing ? this.previewed.take(timeline, entry) : undefined
    const planned = kept ?? (yield* this.plan(present, entry, append && this.sources.roller, comparing))
    const { knockOn, cleared, view, comparison } = planned
    if (append) yield* append(entry, planned.rows)
    else this.previewed.keep(timeline, planned)
    return {
      ok: true,
      ...(append ? { entry: entry.number } : { head: timeline.head }),
      view,
      ...(knockOn && { knockOn, cleared: cleared ?? [] }),
      ...(comparing && comparison && { comparison }),
      ...(comparing && { waived: entry.facts.waived ?? [] }),
    }
  }

  private *plan(present: Projector, entry: Entry, roller?: Roller, comparing?: Comparing): Stages<Planned> {
    const { timeline, state, recent: known } = present
    const { rulebook } = registry
    const whole = yield* planInStages(
      { rulebook, timeline, world: state.storyteller, roller, known, witness: comparing?.witness },
      entry,
    )
    const { world, ...planned } = whole
    const view = this.viewFor(entry.command, world)
    return { ...planned, view, comparison: comparing && planned.knockOn && (yield* comparing.finish(whole)) }
  }

  /** The reply, whether a refusal or a view, is made from the players' table alone. */
  private *playAtSeat(present: Projector, entry: Entry, seat: Seat, append?: StagedAppend): Stages<Accepted> {
    const { timeline, state } = present
    const tried = tryAtSeat(registry, seat, entry.command)
    if (!append) {
      const before = veiled(present)
      // She could otherwise find a hidden number by trying totals against it.
      const isBlind =
        (before instanceof VeiledWorld && before.veilsAnyIn(entry.command)) ||
        registry.rulebook.command(entry.command.type).players.isBlind?.(entry.command, before)
      const view = this.viewFor(entry.command, isBlind ? before : veiled(present, tried.world))
      return { ok: true, head: timeline.head, view }
    }
    const { roller } = this.sources
    entry.command = storedFromSeat(registry, entry.command, state)
    const [fault, planned] = attempt(() =>
      plan({ rulebook: registry.rulebook, timeline, world: state.storyteller, roller }, entry),
    )
    if (!planned) throw fault instanceof Refusal ? leftToStoryteller() : fault
    // A secret can put off what the players see as due, and the entry would then move the date on to it.
    if (today(planned.world) !== today(state.storyteller)) throw leftToStoryteller()
    yield* append(entry, planned.rows)
    return { ok: true, entry: entry.number, view: this.viewFor(entry.command, veiled(present)) }
  }

  private entryFor(command: Command, number: number, { window, seat }: Caller): Entry {
    const played = playedBy(command)
    const named = registry.rulebook.commands.get(played.type)?.creates === true && played.id === undefined
    if (named) played.id = this.sources.newId()
    const facts = { ...(named && { named }), ...(window && { window }), ...(seat && { seat }) }
    return {
      number,
      at: this.sources.now().toISOString(),
      revision: registry.rulebook.revision,
      command,
      facts,
    }
  }

  /** The view of the call's subject; else of its character; else of the campaign. */
  private viewFor(command: Command, world: World): object {
    const hasSubject = registry.rulebook.commands.get(command.type)?.subject?.(command) !== undefined
    const id = hasSubject
      ? registry.rulebook.about(command).find((candidate) => world.any(candidate))
      : undefined
    return id === undefined
      ? viewCampaign(calendarsOf(registry.games), world, parse(this.path).name)
      : viewSubject(registry, world, id)
  }
}
