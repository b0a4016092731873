import { id } from '@shared/ledger/input/fields'
import type { Listed, When } from '@shared/table/base/declaring/catalogue'
import { defineRead, lineFilter } from '@shared/table/base/declaring/reader'
import type { PageKind } from './page-kinds'
import { isSharedOn, needPage, pages, sharingOf, theirCopy, type PageFacts } from './pages'

export interface PageRow extends Omit<PageFacts, 'pageKind'> {
  id: string
  kind: PageKind
  title: string
  aliases: string[]
  /** When it last changed. */
  when: When
}

export interface PageVersion {
  entry: number
  at: string
  title: string
  when: When
}

const byTitle = new Intl.Collator('en', { numeric: true })

export const listPages = defineRead({
  type: 'page.list',
  summary: 'The binder’s pages by title, without their texts. The players get those that are shared.',
  fields: { search: lineFilter.search.describe('Words to find, each from its beginning.') },
  players: 'seen',
  answer({ catalogue, world, playersWorld }, { search }): PageRow[] {
    const found: Listed[] = search?.trim() ? catalogue.search(search) : catalogue.list(pages.name)
    return found
      .filter(({ kind }) => kind === pages.name)
      .sort((one, other) => byTitle.compare(one.title, other.title) || one.row - other.row)
      .map(({ id, title, aliases, facts, entry }) => {
        const { pageKind, ...rest } = facts as PageFacts
        const page = rest.shared || isSharedOn(playersWorld, id) ? world.find(pages, id) : undefined
        const sharing = page?.writing && sharingOf(page, theirCopy(world, page))
        return { id, kind: pageKind, title, aliases, ...rest, ...sharing, when: catalogue.when(entry) }
      })
  },
})

export const pageVersions = defineRead({
  type: 'page.versions',
  summary:
    'The entries that wrote a page, newest first. `show` with `at` gives the page as one of them left it.',
  fields: { page: id },
  players: 'nothing',
  answer({ catalogue, world }, { page }): PageVersion[] {
    needPage(world, page)
    return catalogue
      .versions(page)
      .filter(({ type }) => ['page.add', 'page.edit', 'page.import'].includes(type))
      .map(({ entry, at, title }) => ({ entry, at, title, when: catalogue.when(entry) }))
      .reverse()
  },
})
