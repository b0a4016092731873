import { compact, noop, omit, sortBy, uniq } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import { plainText } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import { sheetText } from '@shared/table/base/sheets/sheet-text'
import type { Listed } from '@shared/table/base/declaring/catalogue'
import type { Line } from '@shared/table/base/declaring/line'
import type { Reader } from '@shared/table/base/declaring/reader'
import { linksIn, nameKey } from '@shared/table/base/links'
import { digestAt, pictureMarkdown } from '@shared/table/base/pictures'
import { nights } from '@shared/table/features/nights/nights'
import { pages, type PageFacts } from '@shared/table/features/pages/pages'
import { resolveLinks } from '@shared/table/readers/finding/resolving'
import { block } from '@shared/table/readers/recap/blocks'
import { logBlocks } from '@shared/table/readers/recap/full-log'
import { markBlock } from '@shared/table/readers/recap/markup'
import type { Campaign } from '@main/campaign/campaign'
import { linePagesOf } from '@main/campaign/queries/line-pages'
import { typeOf } from '@main/pictures/picture-types'
import { vaultMark } from './markdown-file'
import { rewrite } from './rewriting'
import { frontMatter, newNamer, writeFolder, type Put } from './vault-files'

type Addition = [path: string, content: string | Uint8Array]

const linksTo = (names: Iterable<string>): string => [...names].map((name) => `[[${name}]]`).join(', ')

/** Words one audience's campaign as files. Each method runs inside a short read, and leaves what to write in `additions`. */
class Vault {
  readonly additions: Addition[] = []
  private readonly nameFor = newNamer()
  /** The name of each page's, character's and night's file, by its id. */
  private readonly names = new Map<string, string>()
  private readonly pictures = new Map<string, string>()
  /** For each page and character, the nights' files that link to it. */
  private readonly appearances = new Map<string, Set<string>>()
  private night?: string

  constructor(private readonly campaign: Campaign) {}

  subjects({ catalogue }: Reader): Listed[] {
    const listed = [characters, pages].flatMap(({ name }) => sortBy(catalogue.list(name), ['title', 'id']))
    for (const { id, title } of listed) this.names.set(id, this.nameFor(title))
    return listed
  }

  page(reader: Reader, listed: Listed): void {
    const { id, title, aliases, facts } = listed
    const { text, privateText } = reader.catalogue.textsOf(listed)
    const { pageKind: kind } = facts as PageFacts
    const own = reader.audience === 'storyteller' && {
      id,
      privateNotes: this.linked(reader, privateText, id),
    }
    const opening = frontMatter({ [vaultMark]: 'page', title, kind, aliases, ...own })
    this.additions.push([`Pages/${this.names.get(id)}.md`, `${opening}${this.linked(reader, text, id)}\n`])
  }

  sheet(reader: Reader, listed: Listed): void {
    const { id, title } = listed
    const { text, privateText } = reader.catalogue.textsOf(listed)
    const { portrait }: PersonalSheet = listed.facts
    // The players' table lacks a character whose numbers are hidden.
    const character = reader.world.find(characters, id)
    // The description is Markdown, so it is set apart from the plain lines.
    const sheet = omit<PersonalSheet, 'about'>(character?.sheet ?? {}, ['about'])
    const [heading = title, ...lines] = character
      ? sheetText(reader.registry, reader.world, { ...character, sheet })
      : []
    const appearances = this.appearances.get(id)
    const parts = compact([
      markBlock('md', block('title', heading)),
      portrait && this.linked(reader, pictureMarkdown('Portrait', portrait), id),
      this.linked(reader, text, id),
      lines.map((line) => markBlock('md', block('item', line.trim()))).join('\n'),
      appearances && `Appears in ${linksTo(appearances)}.`,
    ])
    const opening = frontMatter({
      [vaultMark]: 'sheet',
      title,
      privateNotes: this.linked(reader, privateText, id),
    })
    this.additions.push([`Characters/${this.names.get(id)}.md`, `${opening}${parts.join('\n\n')}\n`])
  }

  /** An entry between two nights goes at the end of the earlier one. */
  line(reader: Reader, line: Line): void {
    const [first, ...rest] = logBlocks([line]).map((block) => markBlock('md', block))
    if (first === undefined) return
    const night = this.nightOf(reader, line.night ?? line.lastNight)
    const written = linksIn(`${plainText(line.sentence)} ${line.note ?? ''}`).map(({ target }) => target)
    const linked = resolveLinks
      .answer(reader, { names: written, entry: line.entry })
      .map((found) => found?.id)
    const about = uniq(compact([...line.characters, line.subject, ...linked])).filter(
      (id) => this.names.has(id) && id !== line.night,
    )
    for (const id of about) this.appearances.set(id, (this.appearances.get(id) ?? new Set()).add(night))
    const links =
      about.length > 0 && line.layout !== 'divider'
        ? ` · ${linksTo(about.map((id) => this.names.get(id) ?? ''))}`
        : ''
    this.additions.push([`Nights/${night}.md`, `${[first + links, ...rest].join('\n')}\n`])
  }

  private nightOf({ world }: Reader, id = ''): string {
    const known = this.names.get(id)
    if (known) return known
    const night = world.find(nights, id)
    const title = night ? compact([`Night ${night.number}`, night.title]).join(' - ') : 'Before night 1'
    const [name, earlier] = [this.nameFor(title), this.night]
    const opening = frontMatter({ [vaultMark]: 'night', title, date: night?.playedOn })
    if (earlier) this.additions.push([`Nights/${earlier}.md`, `\nNext: [[${name}]]\n`])
    this.additions.push([`Nights/${name}.md`, earlier ? `${opening}After [[${earlier}]]\n` : opening])
    this.names.set(id, (this.night = name))
    return name
  }

  /** A text whose links and pictures lead to files. To the players, a link to what they cannot see is plain text. */
  private linked(reader: Reader, text: string, within: string): string {
    return rewrite(text, {
      link: ({ target }) => {
        const [found] = resolveLinks.answer(reader, { names: [target], within })
        const name = found && this.names.get(found.id)
        if (!name) return reader.audience === 'players' ? null : undefined
        return nameKey(name) === nameKey(target) ? undefined : name
      },
      picture: (source) => {
        const digest = digestAt(source)
        return digest && (this.pictures.get(digest) ?? this.picture(reader, digest))
      },
    })
  }

  /** The Storyteller gets its own file, and the players their scaled copy. */
  private picture(reader: Reader, digest: string): string | undefined {
    const bytes =
      reader.audience === 'players'
        ? Buffer.from(reader.picture(digest, 'page') ?? '', 'base64')
        : this.campaign.store.pictures.sound(digest)?.original
    if (!bytes?.length) return undefined
    const path = `Pictures/${digest.slice(0, 16)}.${typeOf(bytes)}`
    this.additions.push([path, bytes])
    this.pictures.set(digest, `../${path}`)
    return `../${path}`
  }
}

/** Writes a new folder with a Markdown file for each page, character and night. Throw from `onProgress` to cancel. */
export function exportVault(
  campaign: Campaign,
  path: string,
  audience: Audience,
  onProgress: () => void = noop,
): Promise<void> {
  return writeFolder(path, async (put: Put) => {
    const vault = new Vault(campaign)
    async function flush(): Promise<void> {
      onProgress()
      for (const [file, additions] of Map.groupBy(vault.additions.splice(0), ([file]) => file))
        await put(file, Buffer.concat(additions.map(([, content]) => Buffer.from(content))))
    }
    const subjects = await campaign.read(audience, {}, (reader) => vault.subjects(reader))
    const query = { audience, moment: {}, filter: {} }
    const read = linePagesOf(campaign, query, (lines, reader) =>
      lines.forEach((line) => vault.line(reader, line)),
    )
    while (!(await read.next()).done) await flush()
    for (const listed of subjects) {
      await campaign.read(audience, {}, (reader) =>
        vault[listed.kind === pages.name ? 'page' : 'sheet'](reader, listed),
      )
      await flush()
    }
  })
}
