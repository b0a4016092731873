import { memoize } from 'es-toolkit'
import { id, whole } from '@shared/ledger/input/fields'
import type { Place } from '@shared/ledger/model/places'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Span } from '@shared/table/base/phrases/tokens'
import { characters } from '@shared/table/base/characters/characters'
import type { Catalogue, Naming, Spot, When } from '@shared/table/base/declaring/catalogue'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import { linksIn, nameKey, withLinksAsText } from '@shared/table/base/links'
import { excerptAt, wholeName, type Excerpt } from './excerpts'
import { bearerAt } from './resolving'

export interface Mention {
  entry: number
  when: When
  excerpt: Excerpt
  /** For an entry that holds the name outside its sentence: that sentence. */
  sentence?: string
  /** The page, character or item that holds it, with its listing's facts. Without one, the entry itself does. */
  source?: { id: string; kind: string; title: string; pageKind?: string }
}

/** Writing is found by what was written, so the lines that only say that a page changed are left out. */
const writing = ['page.add', 'page.edit', 'page.import', 'page.remove']

function namesOf({ catalogue, world }: Reader, id: string): Naming[] {
  const names = catalogue.namesOf(id)
  if (names.length > 0) return names
  const extra = world.find(characters, id)
  if (!extra) throw new Refusal('state', `No page or character has the id “${id}”.`, 'id')
  return [{ id, name: extra.name, from: '' }]
}

type Finder = (texts: readonly string[], place: Place) => { index: number; excerpt: Excerpt } | undefined

/** Finds a subject in texts that were written at a place. Once it is renamed, only a link can mean it by the old name. */
function finderOf(catalogue: Catalogue, names: readonly Naming[]): Finder {
  const patterns = names.map((naming) => ({ ...naming, pattern: wholeName(naming.name) }))
  const bearersOf = memoize((name: string) => catalogue.bearersOf(name))

  function spanIn(text: string, place: Place): Span | undefined {
    for (const { id, name, until, pattern } of patterns) {
      const match = pattern.exec(text)
      if (!match) continue
      if (until === undefined || place < until)
        return { start: match.index, end: match.index + match[0].length }
      const link = linksIn(text).find(({ target }) => nameKey(target) === nameKey(name))
      if (link && bearerAt(bearersOf(name), place)?.id === id) return link
    }
    return undefined
  }

  return (texts, place) => {
    for (const [index, text] of texts.entries()) {
      const span = spanIn(text, place)
      if (span) return { index, excerpt: excerptAt(text, span) }
    }
    return undefined
  }
}

type Placed = Omit<Mention, 'when'> & Spot

const inPlayOrder = (one: Spot, other: Spot): number =>
  one.place < other.place ? -1 : +(one.place > other.place)

/** The oldest mentions, and at least `most` of them if there are so many. */
function mentionsOf(reader: Reader, id: string, most: number): Placed[] {
  const { catalogue } = reader
  const namings = namesOf(reader, id)
  const names = namings.map(({ name }) => name)
  const find = finderOf(catalogue, namings)

  const inListings = catalogue
    .listingsHolding(names)
    .filter((listed) => listed.id !== id)
    .sort((one, other) => inPlayOrder(one.first, other.first) || one.row - other.row)
    .values()
    .flatMap((listed): Placed[] => {
      const { id, kind, title, facts, first } = listed
      const { text, privateText } = catalogue.textsOf(listed)
      const found = find([text, privateText, title], first.place)
      return found ? [{ ...first, excerpt: found.excerpt, source: { ...facts, id, kind, title } }] : []
    })
  const inEntries = Iterator.from(catalogue.entriesHolding(names)).flatMap(
    ({ entry, place, type, texts }): Placed[] => {
      const found = writing.includes(type) ? undefined : find(texts, place)
      if (!found) return []
      const sentence = found.index > 0 ? withLinksAsText(texts[0] ?? '') : undefined
      return [{ entry, place, excerpt: found.excerpt, sentence }]
    },
  )
  return [...inEntries.take(most), ...inListings.take(most)].sort(inPlayOrder)
}

export const showMentions = defineRead({
  type: 'mentions.show',
  summary: 'The entries and pages that link to a page or a character, or hold its whole name, oldest first.',
  fields: {
    id,
    skip: whole(0).default(0).describe('How many of the oldest to leave out.'),
    limit: whole(1, 1000).default(200),
  },
  players: 'seen',
  answer(reader, { id, skip, limit }): { mentions: Mention[]; more: boolean } {
    const found = mentionsOf(reader, id, skip + limit + 1)
    return {
      mentions: found
        .slice(skip, skip + limit)
        .map(({ place, ...mention }) => ({ ...mention, when: reader.catalogue.when(mention.entry) })),
      more: found.length > skip + limit,
    }
  },
})
