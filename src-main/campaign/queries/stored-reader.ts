import { parse } from 'node:path'
import { once } from 'es-toolkit'
import { registry } from '@shared/contract'
import { isEvent, nobody } from '@shared/ledger/model/events'
import type { Audience, Viewpoint } from '@shared/ledger/input/fields'
import { anchorOf, justAfter, ownPlace, timelineEnd, type Place } from '@shared/ledger/model/places'
import { Refusal } from '@shared/ledger/model/refusal'
import { needSlot, Replay, type Slot } from '@shared/ledger/model/timeline'
import type { State } from '@shared/ledger/model/state'
import type { World } from '@shared/ledger/model/world'
import { listedIds } from '@shared/table/readers/comparing/follow-ups'
import { WorldWithResting } from '@shared/table/base/characters/resting'
import type {
  Changes,
  ChangesPaging,
  EntryView,
  Heading,
  Insertion,
  LineFilter,
  LinePage,
  Paging,
  Reader,
} from '@shared/table/base/declaring/reader'
import type { PictureSize } from '@shared/table/base/pictures'
import type { RollInForce } from '@shared/table/base/rolls/luck'
import { diceRolled, type Roll } from '@shared/table/base/rolls/rolls'
import { veil } from '@shared/table/readers/secrecy/veiled-world'
import { findLines, headingOf } from '@main/store/projections/lines/line-search'
import type { Connection } from '@main/store/file/connection'
import type { Scope } from '@main/store/projections/lines/scope'
import type { Projector } from '@main/store/projections/projector'
import type { Recent } from '@main/store/projections/recent'
import { rollsInForce, showsRolls } from '@main/store/projections/lines/roll-search'
import type { Store } from '@main/store/store'
import type { StoredTimeline } from '@main/store/projections/timeline'
import { changesSince } from './changes'
import { versionsOf } from './entry-versions'
import { StoredCatalogue } from './stored-catalogue'
import { StoredHistories } from './stored-histories'
import { wordEntries, wordSlots } from './wording'
import type { Line } from '@shared/table/base/declaring/line'

const mostFlags = 100

/** The one way to read a campaign: from a moment, and for an audience. */
export class StoredReader implements Reader {
  readonly registry = registry
  readonly world: World
  readonly playersWorld: World
  readonly catalogue: StoredCatalogue
  readonly histories: StoredHistories = new StoredHistories(this)
  readonly head: number
  readonly timeline: StoredTimeline
  readonly stem: string
  private readonly state: State
  private readonly until: Place
  private readonly recent?: Recent

  constructor(
    private readonly store: Store,
    private readonly present: Projector,
    readonly audience: Audience,
    { at, before, as }: Viewpoint = {},
    readonly seat?: string,
  ) {
    this.head = present.timeline.head
    this.stem = parse(store.path).name
    if (at !== undefined && before !== undefined)
      throw new Refusal('input', 'Give “at” or “before”, not both.', 'before')
    const place =
      at === undefined
        ? timelineEnd
        : justAfter(at === 0 ? ownPlace(0) : needSlot(present.timeline, at, 'at').place)
    // What was recorded may since have been made secret, so the players read the past only as corrected.
    const recorded = as === 'recorded' && at !== undefined && audience === 'storyteller'
    this.timeline = recorded ? present.timeline.asOf(at) : present.timeline
    this.recent = recorded ? undefined : present.recent
    this.until = recorded ? timelineEnd : before ? needSlot(present.timeline, before, 'before').place : place
    const isPresent = this.timeline.head === this.head && this.until === timelineEnd
    const { state } = isPresent ? present : new Replay(registry.rulebook, this.timeline, this.until)
    this.world =
      audience === 'players' ? veil(state.players, registry.rulebook, this.timeline) : state.storyteller
    this.playersWorld = state.players
    this.state = state
    this.catalogue = new StoredCatalogue(this.lookupsFrom, this.timeline, this.scope(''), this.world)
  }

  seal(): string | undefined {
    return this.timeline.seal(this.timeline.head)
  }

  picture(digest: string, size: PictureSize): string | undefined {
    if (this.audience === 'players' && !this.catalogue.hasShown(digest)) return undefined
    return this.store.pictures.scaled(digest, size)?.toString('base64')
  }

  worldAfter(at: number): World {
    return new StoredReader(this.store, this.present, this.audience, { at }).world
  }

  lines(filter: LineFilter, { olderThan, newerThan, limit, partial }: Paging): LinePage {
    const { lookups } = this.present
    const forwards = newerThan !== undefined
    const scope = this.scope(newerThan ? justAfter(this.timeline.placeOf(newerThan)) : '', olderThan)
    const found = findLines(this.lookupsSoFar(), scope, filter, forwards ? 'oldest' : 'newest', limit + 1)
    // A search also finds the entry that first gave a page its words, which only whole tables can tell.
    const from = filter.search ? '' : scope.from
    const isWhole = lookups.isWholeFrom(from) || (found.length > limit && !forwards && !filter.search)
    if (!isWhole && (forwards || !partial)) lookups.needWholeFrom(from)
    const page = found.slice(0, limit)
    const lines = this.word(forwards ? page : page.reverse())
    return {
      lines: filter.search
        ? lines.map((line) => ({ ...line, when: this.catalogue.when(line.entry) }))
        : lines,
      more: found.length > limit,
      ...(partial && lookups.startsAfter > 0 && { searchedBackTo: lookups.startsAfter + 1 }),
    }
  }

  changes(since: number, paging: ChangesPaging): Changes {
    const { store, timeline, until, audience, recent } = this
    if (since > timeline.head)
      throw new Refusal('state', `The newest entry is ${timeline.head}, not ${since}.`, 'since')
    return changesSince({ connection: store.connection, timeline, until, audience, recent }, since, paging)
  }

  headings(filter: LineFilter, limit: number): Heading[] {
    const found = this.newest(limit, (connection) =>
      findLines(connection, this.scope(''), filter, 'newest', limit),
    )
    return found.flatMap((entry) => headingOf(this.lookupsSoFar(), entry, this.audience) ?? [])
  }

  flagged(): Line[] {
    return this.audience === 'players'
      ? []
      : wordSlots(this.timeline, this.timeline.flagged(this.until, mostFlags), this.audience, this.recent)
  }

  insertions(): Insertion[] {
    if (this.audience === 'players') return []
    return this.timeline.insertions().map(({ entry, place }) => ({ entry, aheadOf: anchorOf(place) }))
  }

  rolls(night?: string): Iterable<RollInForce> {
    const rolls = rollsInForce(this.lookupsFrom(''), this.scope(''), night)
    return rolls.filter(this.isKnown)
  }

  rollsOf(entry: number): { character: string; roll: Roll }[] {
    if (
      this.audience === 'players' &&
      !showsRolls(this.lookupsFrom(this.timeline.placeOf(entry)), entry, 'players')
    )
      return []
    const events = this.timeline.outcome(needSlot(this.timeline, entry)).map(registry.rulebook.readEvent)
    return events
      .flatMap((event) =>
        isEvent(event, diceRolled) ? { character: event.character, roll: event.data } : [],
      )
      .filter(this.isKnown)
  }

  private readonly isKnown = ({ character }: { character: string }): boolean =>
    character === nobody || this.world.any(character) !== undefined

  withRetired(most = Infinity): World {
    const { state, timeline, audience } = this
    const world = new WorldWithResting(state, state[audience], timeline.resting(this.until), most)
    return audience === 'players' ? veil(world, registry.rulebook, timeline) : world
  }

  secrets(ids: readonly string[]): { id: string; entry: number }[] {
    const hidden = ids.filter((id) => !this.playersWorld.any(id))
    return hidden.map((id) => ({ id, entry: this.timeline.creatorOf(id)?.entry ?? 0 }))
  }

  entry(entry: number): EntryView {
    const { timeline, audience } = this
    const [line] = this.word([entry])
    if (!line) throw new Refusal('state', `There is no entry ${entry}.`, 'entry')
    if (audience === 'players') return { line, versions: [] }
    return {
      line,
      command: needSlot(timeline, entry).command,
      versions: versionsOf(timeline, line),
      missing: line.standing === 'undone' ? undefined : this.missingFrom(needSlot(timeline, entry)),
      redo: line.standing === 'undone' ? timeline.undosOf(entry).at(-1) : undefined,
    }
  }

  private missingFrom({ entry, command, place }: Slot): EntryView['missing'] {
    const then = once(() => new Replay(registry.rulebook, this.timeline, place).state.storyteller)
    const missing = listedIds(registry.rulebook, command).flatMap((id) => {
      const creator = this.timeline.creatorOf(id)
      return creator?.label === undefined || creator.entry === entry || then().any(id)
        ? []
        : { id, name: creator.label }
    })
    return missing.length > 0 ? missing : undefined
  }

  /** The lookup tables as far as they are filled, with their tail. */
  private readonly lookupsSoFar = once((): Connection => {
    this.present.lookups.showTail(this.present.timeline)
    return this.store.connection
  })

  /** The lookup tables, for a query that needs every entry from a place on. The read waits until they have those. */
  readonly lookupsFrom = (place: Place): Connection => {
    this.present.lookups.needWholeFrom(place)
    return this.lookupsSoFar()
  }

  /** Runs a query that goes from the newest back. If it finds all that it wants, older entries cannot matter. */
  newest<Row>(limit: number, query: (connection: Connection) => Row[]): Row[] {
    const rows = query(this.lookupsSoFar())
    if (rows.length < limit) this.present.lookups.needWholeFrom('')
    return rows
  }

  word(entries: number[]): Line[] {
    return wordEntries(this.timeline, entries, this.audience, this.recent)
  }

  scope(from: Place, olderThan?: number): Scope {
    const edge = olderThan ? this.timeline.placeOf(olderThan) : timelineEnd
    return {
      audience: this.audience,
      head: this.timeline.head,
      from,
      until: edge < this.until ? edge : this.until,
    }
  }
}
