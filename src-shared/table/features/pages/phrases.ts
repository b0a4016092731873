import type { RawCall } from '@shared/ledger/input/validation'
import type { World } from '@shared/ledger/model/world'
import type { Listed } from '@shared/table/base/declaring/catalogue'
import type { AtTable, Phrases, Phrasing } from '@shared/table/base/declaring/phrases'
import { nameKey } from '@shared/table/base/links'
import { textFrom } from '@shared/table/base/phrases/own-words'
import { unreadable } from '@shared/table/base/phrases/words'
import { isSharedOn, pages, type PageFacts } from './pages'

/** A verb and a page's whole title. A part of one is not enough, since what is shared cannot be unread. */
function onPage(
  verb: string,
  sort: string,
  fits: (page: Listed, world: World) => boolean,
  callFor: (page: string) => RawCall,
): Phrasing<AtTable> {
  const fitting = ({ catalogue, world }: AtTable): Listed[] =>
    catalogue.list(pages.name).filter((page) => fits(page, world))
  return {
    read(words, table) {
      const [keyword] = words.left
      if (table.isPlayers || !keyword || !words.next(new RegExp(`^${verb}$`))) return undefined
      const title = textFrom(words, keyword.end)
      const [page, namesake] = fitting(table).filter((one) => nameKey(one.title) === nameKey(title))
      if (namesake) throw unreadable(`More than one ${sort} is called “${title}”. Choose it in the Binder.`)
      if (!page) throw unreadable(`Give the whole title of a ${sort}.`)
      return callFor(page.id)
    },
    completions: (table, begun) =>
      !table.isPlayers && begun.toLowerCase().startsWith(`${verb} `)
        ? fitting(table).map(({ title }) => `${verb} ${title}`)
        : [],
  }
}

/** `share The tide table`, `withdraw The tide table`, `start The toll office`. */
export const phrases: Phrases = {
  forTable: [
    onPage(
      'share',
      'page',
      () => true,
      (page) => ({ type: 'page.share', page }),
    ),
    onPage(
      'withdraw',
      'shared page',
      ({ id }, world) => isSharedOn(world, id) || isSharedOn(world.knownToPlayers(), id),
      (page) => ({ type: 'page.withdraw', page }),
    ),
    onPage(
      'start',
      'prepared scene',
      ({ facts }) => (facts as PageFacts).pageKind === 'scene',
      (page) => ({ type: 'scene.end', page }),
    ),
  ],
}
