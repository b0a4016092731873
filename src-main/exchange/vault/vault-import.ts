import { hash } from 'node:crypto'
import { posix } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isEqual, isUndefined, omitBy, pickBy, uniq } from 'es-toolkit'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import { nameKey, readLink } from '@shared/table/base/links'
import { addressOf, isPictureName, picturesIn } from '@shared/table/base/pictures'
import { pages, type PageFacts, type Writing } from '@shared/table/features/pages/pages'
import { isMarkdownName, type PlannedPages } from '@shared/table/readers/import/planned-pages'
import type { Campaign } from '@main/campaign/campaign'
import { addPicture, checkPictureSize, needPictureType } from '@main/pictures/reading'
import { digestOf } from '@main/store/log/pictures'
import { finderOf, type Folder } from './folder'
import { isPage, readNotes, stemOf, type Note } from './notes'
import { rewrite } from './rewriting'

type Words = Omit<Writing, 'cast'>
type Known = Words & { id: string }

export interface VaultImport {
  /** Without it, nothing is written. */
  write?: boolean
  /** Refuses unless this is still the newest entry, so that what was shown is what is written. */
  ifHead?: number
  window?: string
  /** Throw from it to cancel. */
  onProgress?(fraction: number): void
}

/** Each picture that a note embeds, with its path if the folder has it. */
function embeddedIn(notes: readonly Note[], folder: Folder): { note: Note; source: string; path?: string }[] {
  const find = finderOf(folder.paths.filter(isPictureName))
  return notes.filter(isPage).flatMap((note) => {
    const sources: string[] = []
    for (const text of [note.text, note.privateNotes ?? ''])
      rewrite(text, { link: () => undefined, picture: (source) => void sources.push(source) })
    return uniq(sources).map((source) => ({ note, source, path: find(source, note.path) }))
  })
}

/** The only pictures that an import of this folder reads. */
export async function picturesWanted(folder: Folder): Promise<string[]> {
  const { notes } = await readNotes(folder)
  return uniq(embeddedIn(notes, folder).flatMap(({ path }) => path ?? []))
}

/** The address of each picture by its path. Only `write` decodes and stores them. */
async function takePictures(
  campaign: Campaign,
  folder: Folder,
  notes: readonly Note[],
  { write, onProgress }: VaultImport,
): Promise<{ addresses: Map<string, string>; remarks: string[] }> {
  const embedded = embeddedIn(notes, folder)
  const remarks = embedded
    .filter(({ source, path }) => !path && picturesIn(source).length === 0)
    .map(({ note, source }) => {
      const cause = isPictureName(source) ? 'is not among the files' : 'is not a PNG, JPEG or WebP picture'
      return `“${note.path}”: “${source}” ${cause}.`
    })
  const addresses = new Map<string, string>()
  const paths = uniq(embedded.flatMap(({ path }) => path ?? []))
  for (const [index, path] of paths.entries()) {
    onProgress?.(index / paths.length)
    try {
      checkPictureSize(path, await folder.sizeOf(path))
      const bytes = await folder.read(path)
      needPictureType(path, bytes)
      addresses.set(path, write ? await addPicture(campaign, path, bytes) : addressOf(digestOf(bytes)))
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'input')) throw error
      remarks.push(error.message)
    }
  }
  return { addresses, remarks }
}

/** Begins the id of a page that a file made, so that the file finds it again after a renaming. */
const idStartOf = (path: string): string => `file-${hash('sha256', nameKey(path)).slice(0, 10)}-`

/** The page that each note updates: the one that it was exported from, or made before, or else that has its title. */
function matchesOf(notes: readonly Note[], known: readonly Known[]): Map<Note, Known> {
  const keys: [(page: Known) => string, (note: Note) => string | undefined][] = [
    [({ id }) => id, ({ id }) => id],
    [({ id }) => id.slice(0, idStartOf('').length), ({ path }) => idStartOf(path)],
    [({ title }) => nameKey(title), ({ name }) => nameKey(name)],
  ]
  const [matches, free] = [new Map<Note, Known>(), new Set(known)]
  for (const [keyOfPage, keyOfNote] of keys) {
    const candidates = Map.groupBy(free, keyOfPage)
    for (const note of notes.filter((note) => !matches.has(note))) {
      const page = candidates.get(keyOfNote(note) ?? '')?.shift()
      if (page && free.delete(page)) matches.set(note, page)
    }
  }
  return matches
}

/** Gives a note's words, with each link to a file turned into one to its title, and each picture into its address. */
function wordsFrom(
  folder: Folder,
  notes: readonly Note[],
  addresses: Map<string, string>,
): (note: Note) => Partial<Words> {
  const names = new Map(notes.map(({ path, name }) => [path.replace(/\.\w+$/, ''), name]))
  const [findNote, findPicture] = [finderOf([...names.keys()]), finderOf(folder.paths.filter(isPictureName))]
  const unlinkable = (name: string): boolean => /[[\]]/.test(name) || readLink(name).target !== name
  return (note) => {
    const taken = (text: string): string =>
      rewrite(text, {
        link(link) {
          const { target } = link
          const found = findNote(isMarkdownName(target) ? target.replace(/\.\w+$/, '') : target, note.path)
          const title = names.get(found ?? '') ?? (isMarkdownName(target) ? stemOf(target) : target)
          // A title that cannot stand in a link is linked by its file's name, which the page gets as an alias.
          const name = unlinkable(title) ? posix.basename(found ?? target).normalize() : title
          return nameKey(name) === nameKey(target) ? undefined : name
        },
        picture: (source) => addresses.get(findPicture(source, note.path) ?? ''),
      })
    const { title, name, kind, path, text, privateNotes } = note
    const aliases = unlinkable(name) ? uniq([...(note.aliases ?? []), stemOf(path)]) : note.aliases
    const words = {
      title: title && name,
      kind,
      aliases,
      text: taken(text),
      privateNotes: privateNotes && taken(privateNotes),
    }
    return omitBy(words, isUndefined)
  }
}

function pagesOf(campaign: Campaign): Promise<{ head: number; known: Known[] }> {
  return campaign.read('storyteller', {}, ({ head, catalogue }) => ({
    head,
    known: catalogue.list(pages.name).map((listed) => {
      const { id, title, aliases, facts } = listed
      const { text, privateText } = catalogue.textsOf(listed)
      return { id, title, aliases, kind: (facts as PageFacts).pageKind, text, privateNotes: privateText }
    }),
  }))
}

/** Blank lines at either end do not survive a file, so they are no difference. */
const isSame = (one: unknown, other: unknown): boolean =>
  typeof one === 'string' && typeof other === 'string' ? one.trim() === other.trim() : isEqual(one, other)

/** Makes pages of Markdown files, or updates those that they made before, in one entry. */
export async function importVault(
  campaign: Campaign,
  folder: Folder,
  how: VaultImport = {},
): Promise<PlannedPages> {
  const { notes, remarks } = await readNotes(folder)
  const { head, known } = await pagesOf(campaign)
  if (how.ifHead !== undefined && how.ifHead !== head)
    throw new Refusal('state', 'An entry was made meanwhile. Look at the list again.', 'ifHead')
  const pictures = await takePictures(campaign, folder, notes, how)
  const wordsOf = wordsFrom(folder, notes, pictures.addresses)
  const matches = matchesOf(notes.filter(isPage), known)
  const [add, edit, planned]: [object[], object[], PlannedPages['pages']] = [[], [], []]
  for (const note of notes.filter(isPage)) {
    const [page, words, { path, name }] = [matches.get(note), wordsOf(note), note]
    const changes = pickBy(words, (value, field) => !isSame(value, page?.[field as keyof Words]))
    const fate = !page ? 'new' : Object.keys(changes).length > 0 ? 'updated' : 'unchanged'
    if (!page) add.push({ id: idStartOf(path) + campaign.environment.newId(), title: name, ...words })
    else if (fate === 'updated') edit.push({ page: page.id, changes })
    planned.push({ path, title: words.title ?? page?.title ?? name, fate })
    await setImmediate()
  }
  const plan = {
    pages: planned,
    pictures: pictures.addresses.size,
    remarks: [...remarks, ...pictures.remarks],
    head,
  }
  if (!how.write || add.length + edit.length === 0) return plan
  const from = folder.name.slice(0, limits.nameCharacters).toWellFormed().trim() || 'a folder'
  const { entry } = await campaign.call(
    { type: 'page.import', from, add, edit },
    { audience: 'storyteller', window: how.window },
  )
  return { ...plan, entry }
}
