import { omit } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id, name } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { say, title } from '@shared/ledger/wording/telling'
import { sharedTitles, withSeenLinks } from '@shared/table/base/seen-links'
import { isCopyOf, needPage, pages, thisNight, type Copy, type Page, type Writing } from './pages'
import { awaitsWithdrawal, pageText, stillHeld } from './writing'

export const pageShared = defineEvent<Copy & { page: string }>(
  'page.shared',
  { shown: 'whole', reveals: ({ page }) => ({ subject: page }) },
  (world, { page: id, ...copy }) => {
    // The players' table may not have the page yet.
    const { writing, played } = world.find(pages, id) ?? {}
    world.put<Page>({
      kind: 'page',
      id,
      label: (writing ?? copy).title,
      shared: { ...copy, ...thisNight(world) },
      ...(writing && { writing }),
      ...(writing && isCopyOf(writing, copy) && writing.text !== copy.text && { sharedFrom: writing.text }),
      ...(played && { played }),
    })
    sharedTitles.update(world, ({ titles }) => ({ titles: { ...titles, [id]: copy.title } }))
  },
)

export const pageWithdrawn = defineEvent<{ page: string }>('page.withdrawn', 'whole', (world, { page }) => {
  world.put(omit(world.need(pages, page), ['shared', 'sharedFrom']))
  sharedTitles.update(world, ({ titles }) => ({ titles: omit(titles, [page]) }))
})

function copyFor(players: World, { title, text }: Writing): Copy {
  return { title, text: withSeenLinks(players, text, title) }
}

export const sharePage = defineCommand({
  type: 'page.share',
  summary: 'Gives the players a page’s title and text as they stand.',
  fields: {
    page: id,
    copy: z
      .strictObject({ title: name, text: pageText })
      .optional()
      .describe('Recorded by the app: what the players were given.'),
  },
  meant: { copy: ({ page }) => page },
  subject: (command) => command.page,
  players: { hear: 'whole', outline: 'whole', maySend: false },
  decide(decision, command) {
    const { world } = decision
    const { writing } = needPage(world, command.page)
    const copy = decision.meant(command, 'copy', () => copyFor(world.knownToPlayers(), writing))
    decision.emit(pageShared.of(nobody, { page: command.page, ...copy }))
  },
  tell: ({ page, copy }, telling) => ({
    sentence: say`${copy ? title(copy.title) : telling.title(page)} is shared${telling.before.find(pages, page)?.shared ? ' again' : ''}.`,
  }),
})

export const withdrawPage = defineCommand({
  type: 'page.withdraw',
  summary: 'Takes a shared page back from the players. The entry that shared it stays in their ledger.',
  fields: { page: id, stillHeld },
  meant: { stillHeld: ({ page }) => page },
  subject: (command) => command.page,
  players: { hear: 'whole', outline: 'whole', maySend: false },
  decide(decision, command) {
    const { id: page, label } = needPage(decision.world, command.page)
    if (!awaitsWithdrawal(decision, command)) throw new Refusal('state', `“${label}” is not shared.`, 'page')
    decision.emit(pageWithdrawn.of(nobody, { page }))
  },
  tell: ({ page }, telling) => ({ sentence: say`${telling.title(page)} is withdrawn.`, layout: 'quiet' }),
})
