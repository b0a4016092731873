import { randomInt, randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import { attempt } from 'es-toolkit'
import { z } from 'zod'
import { registry, reads, type Accepted, type Reply } from '@shared/contract'
import type { Command } from '@shared/ledger/model/commands'
import { commandOf, parseCommand } from '@shared/ledger/corrections/corrections'
import type { Roller } from '@shared/ledger/model/dice'
import { keyClaim, type Entry, type EventRow } from '@shared/ledger/model/entries'
import { handling, type Audience, type Viewpoint } from '@shared/ledger/input/fields'
import { plan, repeats } from '@shared/ledger/deciding/plan'
import { Refusal } from '@shared/ledger/model/refusal'
import { playedBy } from '@shared/ledger/model/timeline'
import { readCall, validate, type RawCall } from '@shared/ledger/input/validation'
import type { World } from '@shared/ledger/model/world'
import { calendarsOf } from '@shared/table/game'
import { viewCampaign } from '@shared/table/campaign/campaign-state'
import { viewSubject } from '@shared/table/reads/subject-views'
import { veil } from '@shared/table/secrecy/veiled-world'
import { Seat } from '@shared/table/seats/seat'
import { checkPermitted, leftToStoryteller, tryAtSeat } from '@shared/table/seats/trial'
import { FileChanged, type Warn } from '../store/file/faults'
import type { NewFile } from '../store/file/file'
import type { Projector } from '../store/projections/projector'
import { OwnVersion } from '../store/recovery/own-version'
import { Store } from '../store/store'
import { Comparing } from './commands/comparing'
import { StoredReader } from './queries/stored-reader'
import { replying } from './replies'
import { AutomaticBackups } from './automatic-backups'

/** Who is calling. The players' window can only read, and only what is not secret. */
export interface Caller {
  audience: Audience
  window?: string
  /** A player's name. A seat reads as the players do, and writes what its permissions allow. */
  seat?: string
}

export const atSeat = (seat: string): Caller => ({ audience: 'players', seat })

/** What the rules may not reach for themselves. */
export interface Environment {
  roller: Roller
  now(): Date
  newId(): string
  warn: Warn
  /** Whether someone will be asked about saving this machine’s version of a changed file. Otherwise it is saved at once. */
  isAttended: boolean
}

const realEnvironment: Environment = {
  roller: (sides) => randomInt(1, sides + 1),
  now: () => new Date(),
  newId: () => randomUUID().slice(-12),
  warn: (message) => console.error(message),
  isAttended: false,
}

const script: Caller = { audience: 'storyteller' }
const handlingSchema = z.object(handling)
type Handling = z.infer<typeof handlingSchema>
type Append = (entry: Entry, rows: EventRow[]) => void

/** A seat's call is decided with the hidden numbers in play, and answered without them. */
function veiled({ state, timeline }: Projector, players = state.players): World {
  return veil(players, registry.rulebook, timeline)
}

/** An open campaign: it takes a call and returns a reply. All three hosts go through it. */
export class Campaign {
  readonly backups: AutomaticBackups
  /** Absent where the campaign is open only for reading. */
  readonly ownVersion?: OwnVersion
  readonly environment: Environment

  private constructor(
    readonly store: Store,
    environment: Partial<Environment> = {},
    purpose: 'read' | 'write' = 'write',
  ) {
    this.environment = { ...realEnvironment, ...environment }
    this.backups = new AutomaticBackups(store, this.environment.now, this.environment.warn)
    this.ownVersion = purpose === 'write' ? new OwnVersion(store) : undefined
  }

  static async create(path: string, options: NewFile & Partial<Environment> = {}): Promise<Campaign> {
    return new Campaign(await Store.create(path, options), options)
  }

  static async open(path: string, environment?: Partial<Environment>): Promise<Campaign> {
    return new Campaign(await Store.open(path, undefined, environment?.warn), environment)
  }

  /** For a command that only reads. It leaves the file as it is, even one of an older format. */
  static async openToRead(path: string): Promise<Campaign> {
    return new Campaign(await Store.openToRead(path), {}, 'read')
  }

  async close(): Promise<void> {
    await this.saveOwnVersion()
    await this.store.close()
  }

  /** Answers one call, written as JSON. */
  answer(json: string, caller = script): Promise<Reply> {
    return replying(() => this.call(readCall(json), caller))
  }

  /** Answers a call from inside the program, or one that `readCall` has read. A refusal is thrown. */
  async call(call: RawCall, caller = script): Promise<Accepted> {
    const read = reads.get(call.type)
    if (read) {
      const fields: Command & Viewpoint = validate(read.schema, call)
      read.check?.(fields)
      const audience = caller.audience === 'players' ? 'players' : (fields.audience ?? 'storyteller')
      const view = await this.store.read((present) =>
        read.answer(new StoredReader(this.store, present, audience, fields, caller.seat), fields),
      )
      return { ok: true, view }
    }
    if (caller.audience === 'players' && caller.seat === undefined)
      throw new Refusal('state', 'The players’ view is read-only.')
    const { preview, ifHead, compare, ...rest } = call
    const command = parseCommand(registry.rulebook, rest as RawCall)
    const how = validate(handlingSchema, { preview, ifHead, compare })
    if (how.preview) return this.store.read((present) => this.carryOut(present, command, how, caller))
    const reply = await this.write((present, append) => this.carryOut(present, command, how, caller, append))
    if (command.type === 'night.end' && !reply.repeated) await this.backups.attempt('night')
    return reply
  }

  read<View>(
    audience: Audience,
    viewpoint: Viewpoint,
    answer: (reader: StoredReader) => View,
  ): Promise<View> {
    return this.store.read((present) => answer(new StoredReader(this.store, present, audience, viewpoint)))
  }

  /** One transaction of entries, after the day's backup. */
  async write<Result>(work: (present: Projector, append: Append) => Result): Promise<Result> {
    try {
      await this.backups.daily()
      return await this.store.write(work)
    } catch (error) {
      if (error instanceof FileChanged && !this.environment.isAttended) await this.saveOwnVersion()
      throw error
    }
  }

  private async saveOwnVersion(): Promise<void> {
    const done = await this.ownVersion?.saveIfAtRisk()
    if (done) this.environment.warn(done)
  }

  /** Without `append` it is a preview. */
  private carryOut(
    present: Projector,
    command: Command,
    how: Handling,
    caller: Caller,
    append?: Append,
  ): Accepted {
    const { timeline, state } = present
    const seat = caller.seat === undefined ? undefined : new Seat(caller.seat, state.players)
    const first =
      command.key === undefined ? undefined : timeline.entryWithKey(keyClaim(command.key, seat?.name))
    if (first) {
      if (!repeats(registry.rulebook, command, first))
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
    if (how.ifHead !== undefined && how.ifHead !== timeline.head) {
      throw new Refusal('state', `The newest entry is now ${timeline.head}, not ${how.ifHead}.`, 'ifHead')
    }

    const entry = this.entryFor(command, timeline.head + 1, { ...caller, seat: seat?.name })
    if (seat) return this.playAtSeat(present, entry, seat, append)
    const comparing = how.compare ? new Comparing(present, entry) : undefined
    const roller = append && this.environment.roller
    const planned = plan(
      {
        rulebook: registry.rulebook,
        timeline,
        world: state.storyteller,
        roller,
        known: present.recent,
        witness: comparing?.witness,
      },
      entry,
    )
    const { knockOn, cleared } = planned
    const reply: Accepted = {
      ok: true,
      ...(append ? { entry: entry.number } : { head: timeline.head }),
      view: this.viewFor(command, planned.world),
      ...(knockOn && { knockOn, cleared: cleared ?? [] }),
      ...(knockOn && comparing && { comparison: comparing.finish(planned) }),
      ...(comparing && { waived: entry.facts.waived ?? [] }),
    }
    append?.(entry, planned.rows)
    return reply
  }

  /** The reply, whether a refusal or a view, is made from the players' table alone. */
  private playAtSeat(present: Projector, entry: Entry, seat: Seat, append?: Append): Accepted {
    const { timeline, state } = present
    const tried = tryAtSeat(registry, seat, entry.command)
    if (!append)
      return {
        ok: true,
        head: timeline.head,
        view: this.viewFor(entry.command, veiled(present, tried.world)),
      }
    const { roller } = this.environment
    const [fault, planned] = attempt(() =>
      plan({ rulebook: registry.rulebook, timeline, world: state.storyteller, roller }, entry),
    )
    if (!planned) throw fault instanceof Refusal ? leftToStoryteller() : fault
    append(entry, planned.rows)
    return { ok: true, entry: entry.number, view: this.viewFor(entry.command, veiled(present)) }
  }

  private entryFor(command: Command, number: number, { window, seat }: Caller): Entry {
    const played = playedBy(command)
    const named = registry.rulebook.commands.get(played.type)?.creates === true && played.id === undefined
    if (named) played.id = this.environment.newId()
    const facts = { ...(named && { named }), ...(window && { window }), ...(seat && { seat }) }
    return {
      number,
      at: this.environment.now().toISOString(),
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
      ? viewCampaign(calendarsOf(registry.games), world, parse(this.store.path).name)
      : viewSubject(registry, world, id)
  }
}

export async function withCampaign(
  path: string,
  purpose: 'read' | 'write',
  work: (campaign: Campaign) => Promise<void>,
): Promise<void> {
  const campaign = await (purpose === 'read' ? Campaign.openToRead(path) : Campaign.open(path))
  try {
    await work(campaign)
  } finally {
    await campaign.close()
  }
}
