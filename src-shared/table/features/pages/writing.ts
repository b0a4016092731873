import { difference, isNil, omit, omitBy } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { anyText, id, list, name } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { mergePatch } from '@shared/ledger/model/patch'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import type { Parts } from '@shared/table/base/feature'
import { castFields, checkGroups } from './cast'
import { pageKinds } from './page-kinds'
import { isSharedOn, needPage, pages, type Cast, type Page, type Writing } from './pages'

export const pageText = anyText.max(
  limits.pageCharacters,
  `is past the limit of ${limits.pageCharacters.toLocaleString('en')} characters`,
)

/** A page's fields, but for its cast. */
export const wordFields = {
  kind: z.enum(pageKinds),
  title: name,
  text: pageText,
  privateNotes: pageText,
  aliases: list(name),
}

const blank: Omit<Writing, 'title'> = {
  kind: 'other',
  text: '',
  privateNotes: '',
  aliases: [],
  cast: { characters: [], extras: [] },
}

/** A field that is left out, or that a patch removes, is blank. */
function filledIn(writing: Partial<Writing> & { title: string }): Writing {
  return { ...blank, ...writing, cast: { ...blank.cast, ...writing.cast } }
}

export const pageAdded = defineEvent<Partial<Writing> & { page: string; title: string }>(
  'page.added',
  'nothing',
  (world, { page, ...writing }) =>
    world.put<Page>({ kind: 'page', id: page, label: writing.title, writing: filledIn(writing) }),
)

export const pageEdited = defineEvent<{ page: string; changes: object }>(
  'page.edited',
  'nothing',
  (world, { page, changes }) => {
    const writing = filledIn(mergePatch(needPage(world, page).writing, changes))
    world.update(pages, page, () => ({ label: writing.title, writing }))
  },
)

export const pageRemoved = defineEvent<{ page: string }>('page.removed', 'nothing', (world, { page }) =>
  world.put(omit(world.need(pages, page), ['writing'])),
)

export const neverHeard = { hear: 'nothing', outline: 'nothing', maySend: false } as const

/** Only new input is checked, so that undoing a character never costs a page that has her in its cast. */
function checkCast(decision: Decision, cast: string[] | null | undefined, before: Cast = blank.cast): void {
  if (!decision.isNewInput) return
  for (const id of difference(cast ?? [], before.characters)) decision.world.need(characters, id)
}

export function addPage(parts: Parts) {
  const cast = castFields(parts)
  return defineCommand({
    type: 'page.add',
    summary: 'Adds a page to the binder. It is the Storyteller’s alone until it is shared.',
    fields: {
      id: id.optional(),
      kind: z.enum(pageKinds).default('other'),
      title: name,
      text: pageText.default('').describe('Markdown, in which `[[Title]]` links to a page or a character.'),
      privateNotes: pageText.optional().describe('Never shared.'),
      aliases: list(name).optional().describe('Other names that a link can call it by.'),
      cast: z
        .strictObject({ characters: cast.characters.default([]), extras: cast.extras.default([]) })
        .optional()
        .describe('For a prepared scene: the characters to bring on stage, and the extras to add.'),
    },
    check: ({ cast }) => checkGroups(parts, cast?.extras),
    creates: true,
    subject: (command) => command.id,
    players: neverHeard,
    decide(decision, { id, kind, title, text, privateNotes, aliases, cast }) {
      checkCast(decision, cast?.characters)
      const optional = omitBy({ privateNotes, aliases, cast }, isNil)
      decision.emit(pageAdded.of(nobody, { page: id, kind, title, text, ...optional }))
    },
    tell: (command) => ({ sentence: say`${title(command.title)} goes into the binder.`, layout: 'quiet' }),
  })
}

const fieldNames: Record<string, string> = { privateNotes: 'private note', aliases: 'other names' }

export function editPage(parts: Parts) {
  const cast = castFields(parts)
  return defineCommand({
    type: 'page.edit',
    summary: 'Edits a page. The players keep what was last shared.',
    fields: {
      page: id,
      changes: z
        .strictObject({
          kind: z.enum(pageKinds).nullish(),
          title: name.optional(),
          text: pageText.nullish(),
          privateNotes: pageText.nullish(),
          aliases: list(name).nullish(),
          cast: z
            .strictObject({ characters: cast.characters.nullish(), extras: cast.extras.nullish() })
            .nullish(),
        })
        .describe('A JSON merge patch on the fields of `page.add`.'),
    },
    check: ({ changes }) => checkGroups(parts, changes.cast?.extras),
    subject: (command) => command.page,
    players: neverHeard,
    decide(decision, { page, changes }) {
      checkCast(decision, changes.cast?.characters, needPage(decision.world, page).writing.cast)
      decision.emit(pageEdited.of(nobody, { page, changes }))
    },
    tell({ page, changes }, telling) {
      const was = telling.before.find(pages, page)?.label
      const isRenamed = was !== undefined && changes.title !== undefined && changes.title !== was
      const fields = Object.keys(omit(changes, ['title'])).map((field) => fieldNames[field] ?? field)
      return {
        sentence: isRenamed
          ? say`The page ${title(was)} is renamed ${title(changes.title ?? '')}.`
          : say`The page ${telling.title(page)} is edited.`,
        detail: fields.length > 0 ? `Its ${listed(fields)}` : undefined,
        layout: 'quiet',
      }
    },
  })
}

export const stillHeld = z
  .boolean()
  .optional()
  .describe('Recorded by the app: whether the players still had the page, since its withdrawal was secret.')

/** Whether a page is shared on the Storyteller's table, or was on the players' when the command was written. */
export function awaitsWithdrawal(
  decision: Decision,
  command: { page: string; stillHeld?: boolean },
): boolean {
  const { world } = decision
  const { id, shared } = needPage(world, command.page)
  const isHeld = decision.meant(command, 'stillHeld', () => !shared && isSharedOn(world.knownToPlayers(), id))
  return isHeld || !!shared
}

export const removePage = defineCommand({
  type: 'page.remove',
  summary: 'Takes a page out of the binder.',
  fields: { page: id, stillHeld },
  meant: { stillHeld: ({ page }) => page },
  players: neverHeard,
  decide(decision, command) {
    const { id: page, label } = needPage(decision.world, command.page)
    if (awaitsWithdrawal(decision, command))
      throw new Refusal('state', `“${label}” has been shared. Withdraw it first.`, 'page')
    decision.emit(pageRemoved.of(nobody, { page }))
  },
  tell: ({ page }, telling) => ({
    sentence: say`${telling.title(page)} is taken out of the binder.`,
    layout: 'quiet',
  }),
})
