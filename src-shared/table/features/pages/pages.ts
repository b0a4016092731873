import { nobody } from '@shared/ledger/model/events'
import { UnknownSubject, WritableWorld, type Kind, type World } from '@shared/ledger/model/world'
import { listing } from '@shared/table/base/declaring/listings'
import { withLinksAsText } from '@shared/table/base/links'
import { sharedTitles } from '@shared/table/base/seen-links'
import { latestNight } from '../nights/nights'
import type { PageKind } from './page-kinds'

/** The fields of an `extras.add` call. */
export interface PreparedExtras {
  id?: string
  name: string
  count: number
  game: string
  defaultPool: number
  [field: string]: unknown
}

export interface Cast {
  characters: string[]
  extras: PreparedExtras[]
}

/** All that the Storyteller writes on a page. */
export interface Writing {
  kind: PageKind
  title: string
  text: string
  privateNotes: string
  aliases: string[]
  cast: Cast
}

/** What sharing gives the players. */
export interface Copy {
  title: string
  text: string
}

/** The number of the newest game night at the time, if there had been one. */
interface OnNight {
  night: number | null
}

export interface Page {
  kind: 'page'
  id: string
  label: string
  /** The players' copy of a page never has this, and nor has a page that was removed. */
  writing?: Writing
  shared?: Copy & OnNight
  /** The Storyteller's text at the last sharing, where the players got it with some links as plain words. */
  sharedFrom?: string
  played?: OnNight
}

/** What the players hold of a page. */
export interface Sharing {
  shared: boolean
  editedSinceShared: boolean
  /** What was last done with it, if that entry is secret and so has not reached the players. */
  inSecret?: 'shared' | 'withdrawn'
}

/** What a list shows of a page. In the catalogue, its `Sharing` is as if no entry were secret. */
export interface PageFacts extends Sharing {
  pageKind: PageKind
  cast?: Cast
  played?: OnNight
}

export interface PageView extends Copy, Omit<PageFacts, 'pageKind'> {
  id: string
  kind: PageKind
  privateNotes?: string
  aliases?: string[]
  sharedCopy?: Copy & OnNight
}

export function thisNight(world: World): OnNight {
  return { night: latestNight.get(world).night?.number ?? null }
}

export function isCopyOf(writing: Writing, copy: Copy): boolean {
  return withLinksAsText(writing.text) === withLinksAsText(copy.text)
}

/** Whether a table has the page as shared. The page itself need not be read. */
export function isSharedOn(world: World, id: string): boolean {
  return Object.hasOwn(sharedTitles.get(world).titles, id)
}

/** The players' copy. It is not the one that was last shared if a sharing or a withdrawal is secret. */
export function theirCopy(world: World, page: Page): Page['shared'] {
  // The reply to a sharing or a withdrawal is made before the players' table has heard of it.
  if (world instanceof WritableWorld && sharedTitles.get(world) !== sharedTitles.get(world.base))
    return page.shared
  return world.knownToPlayers().find(pages, page.id)?.shared
}

export function sharingOf({ writing, shared, sharedFrom }: Page, theirs: Copy | undefined): Sharing {
  if (!writing) return { shared: true, editedSinceShared: false }
  const isLatest = shared?.title === theirs?.title && shared?.text === theirs?.text
  const hasTheText = (copy: Copy): boolean =>
    isLatest ? writing.text === (sharedFrom ?? copy.text) : isCopyOf(writing, copy)
  return {
    shared: !!theirs,
    editedSinceShared: !!theirs && (writing.title !== theirs.title || !hasTheText(theirs)),
    ...(!isLatest && { inSecret: shared ? 'shared' : 'withdrawn' }),
  }
}

/** A page's kind is the Storyteller's own filing, so to the players each is a handout. */
function factsOf(page: Page, theirs: Copy | undefined): PageFacts {
  const { writing, played } = page
  const filing = writing
    ? { pageKind: writing.kind, cast: writing.cast, played }
    : { pageKind: 'handout' as const }
  return { ...filing, ...sharingOf(page, theirs) }
}

export const pages: Kind<Page, PageView> = {
  name: 'page',
  owners: () => [nobody],
  outline: 'whole',
  label: ({ label }) => label,
  // A binder can hold thousands, so each stays in the file and is read when it is named.
  finished: () => true,
  describeStatus: ({ shared }) => (shared ? 'Shared' : 'Not shared'),
  view(page, world) {
    const { id, writing, shared } = page
    const theirs = writing ? theirCopy(world, page) : shared
    const { pageKind, ...facts } = factsOf(page, theirs)
    if (writing) return { id, ...writing, ...facts, sharedCopy: theirs }
    if (!shared) throw new UnknownSubject(pages.name, id)
    return { id, kind: pageKind, title: shared.title, text: shared.text, ...facts }
  },
}

/** A state refusal unless the page is in the Storyteller's binder. */
export function needPage(world: World, id: string): Page & { writing: Writing } {
  const { writing, ...page } = world.need(pages, id)
  if (!writing) throw new UnknownSubject(pages.name, id)
  return { ...page, writing }
}

export const pageListing = listing(
  pages,
  (page) => {
    const { writing, shared } = page
    const { title, text } = writing ?? shared ?? {}
    if (title === undefined) return undefined
    return {
      title,
      text,
      aliases: writing?.aliases,
      privateText: writing?.privateNotes,
      facts: factsOf(page, shared),
    }
  },
  { isLinkable: true },
)
