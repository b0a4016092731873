import { isEqual, memoize, sortBy } from 'es-toolkit'
import { registry } from '@shared/contract'
import type { Place } from '@shared/ledger/model/places'
import type { World } from '@shared/ledger/model/world'
import { dateOn } from '@shared/table/base/campaign/campaign-state'
import type {
  Catalogue,
  Found,
  Listed,
  Naming,
  NightMark,
  When,
  WordedEntry,
} from '@shared/table/base/declaring/catalogue'
import { nameKey } from '@shared/table/base/links'
import { nights } from '@shared/table/features/nights/nights'
import type { Connection } from '@main/store/file/connection'
import { dateOfEntry, linesMatching } from '@main/store/projections/lines/line-search'
import type { Scope } from '@main/store/projections/lines/scope'
import { anyName, eachWord } from '@main/store/projections/lines/text-queries'
import { listersOf } from '@main/store/projections/listings/listing-rows'
import {
  everListedPicture,
  everNamed,
  findListing,
  formerNames,
  listingsOfKind,
  listingTexts,
  listingVersions,
  matchingListings,
} from '@main/store/projections/listings/listing-search'
import type { StoredTimeline } from '@main/store/projections/timeline'

/** The catalogue, read from the projections. `world` is the audience's table at the end of the scope. */
export class StoredCatalogue implements Catalogue {
  constructor(
    private readonly lookupsFrom: (place: Place) => Connection,
    private readonly timeline: StoredTimeline,
    private readonly scope: Scope,
    private readonly world: World,
  ) {}

  /** A listing's newest version may be of any age, so these reads need the lookup tables whole. */
  private get connection(): Connection {
    return this.lookupsFrom('')
  }

  find(id: string): Listed | undefined {
    return findListing(this.connection, this.scope, id)
  }

  list(kind: string): Listed[] {
    return listingsOfKind(this.connection, this.scope, kind)
  }

  versions(id: string): (Listed & { type: string; at: string })[] {
    return listingVersions(this.connection, this.scope, id).flatMap(({ title, ...version }) =>
      title === null ? [] : { ...version, title },
    )
  }

  textsOf({ row }: Listed): { text: string; privateText: string } {
    return listingTexts(this.connection, row)
  }

  search(words: string): Found[] {
    const { connection, scope } = this
    const byName = matchingListings(connection, scope, `{title aliases}: (${eachWord(words)})`)
    const named = new Set(byName.map(({ id }) => id))
    return [
      ...byName,
      ...matchingListings(connection, scope, eachWord(words)).filter(({ id }) => !named.has(id)),
    ]
  }

  listingsHolding(names: readonly string[]): Found[] {
    return matchingListings(this.connection, this.scope, anyName(names) ?? names)
  }

  entriesHolding(names: readonly string[]): Iterable<WordedEntry> {
    return linesMatching(this.connection, this.scope, anyName(names))
  }

  /** Whether a page, a description or a portrait has ever shown this audience a picture, as the log is corrected. */
  hasShown(digest: string): boolean {
    return everListedPicture(this.connection, this.scope, digest)
  }

  namesOf(id: string): Naming[] {
    const versions = listingVersions(this.connection, this.scope, id)
    if (!versions.at(-1)?.title) return []
    const all: Naming[] = []
    const borne = new Map<string, Naming>()
    for (const { title, aliases, place } of versions) {
      const names = new Map(
        [...aliases, ...(title === null ? [] : [title])].map((name) => [nameKey(name), name]),
      )
      for (const [key, naming] of borne) {
        if (names.has(key)) continue
        naming.until = place
        borne.delete(key)
      }
      for (const [key, name] of names) {
        if (borne.has(key)) continue
        const naming = { id, name, from: place }
        borne.set(key, naming)
        all.push(naming)
      }
    }
    // An amended name lasted until its amendment, unless the subject had been renamed by then.
    const amended = formerNames(this.connection, this.scope, id).map(({ name, field, from, until }) => {
      const [given, ...later] = versions.filter(({ place }) => place >= from)
      const renamed = later.find((version) => !isEqual(version[field], given?.[field]))?.place
      return { id, name, from, until: renamed !== undefined && renamed < until ? renamed : until }
    })
    return [...all, ...amended]
  }

  bearersOf(name: string): Naming[] {
    const key = nameKey(name)
    const namings = everNamed(this.connection, this.scope, key)
      .filter((id) => listersOf(registry).get(this.find(id)?.kind ?? '')?.isLinkable)
      .flatMap((id) => this.namesOf(id))
      .filter((naming) => nameKey(naming.name) === key)
    return sortBy(namings, ['from', 'id'])
  }

  placeOf(entry: number): Place {
    return this.timeline.placeOf(entry)
  }

  placeOfMaking(id: string): Place | undefined {
    const maker = this.timeline.creatorOf(id)
    return maker && this.placeOf(maker.entry)
  }

  when(entry: number): When {
    const {
      day,
      night: nightId,
      lastNight: lastId,
    } = dateOfEntry(this.lookupsFrom(this.placeOf(entry)), entry)
    const [date, night] = [this.dateOn(day), this.nightMark(nightId)]
    const lastNight = this.nightMark(lastId)
    const evening = night
      ? `Night ${night.number}`
      : lastNight
        ? `After night ${lastNight.number}`
        : 'Before night 1'
    return { entry, day, date, night, lastNight, text: `${evening} · ${date}` }
  }

  private readonly dateOn = memoize((day: number): string => dateOn(this.world, day).text)

  private nightMark(id: string | null): NightMark | undefined {
    const night = id === null ? undefined : this.world.find(nights, id)
    return night && { id: night.id, number: night.number, title: night.title, playedOn: night.playedOn }
  }
}
