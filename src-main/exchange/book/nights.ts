import { compact } from 'es-toolkit'
import type { World } from '@shared/ledger/model/world'
import { plainText, type Phrase, type ShownRoll } from '@shared/ledger/wording/telling'
import { figure } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import type { Line } from '@shared/table/base/declaring/line'
import type { Reader } from '@shared/table/base/declaring/reader'
import { featuresFor } from '@shared/table/base/feature'
import { linksIn } from '@shared/table/base/links'
import { gaugesOf } from '@shared/table/base/pools/pools'
import { resolveLinks } from '@shared/table/readers/finding/resolving'
import { actorOf } from '@shared/table/readers/lines/line-text'
import type { Block } from '@shared/table/readers/recap/blocks'
import { noteParts, StoryTeller } from '@shared/table/readers/recap/story'
import { anchorOf, element, linkTo, tag, type Child, type Html } from './html'
import { dice, row, section, sentence, smallPrint, words } from './marks'
import { neighbouringEntries, type Read } from './reading'
import { writing, type Contents } from './writing'

/** What a book adds to the telling of one entry. */
interface Extras {
  /** Whose dice they are. */
  actor?: string
  rolls: ShownRoll[]
  /** The words of its links, each with its subject's id. */
  leads: [words: string, id: string][]
  /** A note's Markdown, and the words that say whom it is about. */
  note?: { id: string; about: Phrase[]; text: string }
}

/** A night's recap, which is read once and then set in each player's book. */
export interface ToldNight {
  /** Absent from the one story of a campaign that has no game nights. */
  id?: string
  title: string
  blocks: Block[]
  extras: Map<number, Extras>
  /** By character. */
  changes: Map<string, Child>
}

function extrasOf(reader: Reader, line: Line): Extras {
  const { entry, rolls, handout, subject } = line
  const links = linksIn(plainText(line.sentence))
  const found = resolveLinks.answer(reader, { names: links.map(({ target }) => target), entry })
  const leads = links.map(({ shown }, index): [string, string] => [shown, found[index]?.id ?? ''])
  if (handout && subject) leads.push([handout.title, subject])
  const actor = line.characters.find((id) => reader.world.find(characters, id)?.name === actorOf(line))
  const note = line.type === 'note.add' ? { id: subject ?? '', ...noteParts(line) } : undefined
  return { actor, rolls, leads, note }
}

/** A character's pools and health at one moment. */
interface Figures {
  name: string
  byLabel: Map<string, string>
}

function figuresOfParty({ registry }: Reader, world: World, party: readonly string[]): Map<string, Figures> {
  const present = party.flatMap((id) => world.find(characters, id) ?? [])
  return new Map(
    present.map((character) => {
      const pools = gaugesOf(registry.games, character).map(
        ({ label, value }) => [label, figure(value)] as const,
      )
      const hurts = compact(
        featuresFor(registry, character).map(({ conditionOf }) => conditionOf?.(character, world)),
      )
      const byLabel = new Map([...pools, ['Health', hurts.join('; ') || 'unhurt']])
      return [character.id, { name: character.name, byLabel }]
    }),
  )
}

/** How a night left her, beside how it found her. */
function changesTo(was?: Figures, is?: Figures): Child {
  if (!was || !is) return undefined
  const rows = [...is.byLabel].flatMap(([label, to]) => {
    const from = was.byLabel.get(label) ?? '0'
    return from === to ? [] : row(label, `from ${from} to ${to}`)
  })
  return section(`${is.name}’s night`, rows)
}

/** `pages` are those that the book holds in full, which a recap therefore only names. */
export async function tellNight(
  read: Read,
  id: string | undefined,
  party: readonly string[],
  pages: ReadonlySet<string>,
): Promise<ToldNight> {
  const teller = new StoryTeller(id)
  const extras = new Map<number, Extras>()
  const span: number[] = []
  /** Gives the entry to go on from, unless these were the last. */
  function tellSome(reader: Reader, newerThan: number): number | undefined {
    const { lines, more } = reader.lines({ night: id }, { newerThan, limit: neighbouringEntries })
    for (const line of lines) {
      extras.set(line.entry, extrasOf(reader, line))
      if (line.type === 'night.begin' || line.type === 'night.end') span.push(line.entry)
    }
    teller.add(
      lines.map((line) => (pages.has(line.subject ?? '') ? { ...line, handout: undefined } : line)),
      reader,
    )
    return more ? lines.at(-1)?.entry : undefined
  }
  for (let next: number | undefined = 0; next !== undefined;) {
    const newerThan: number = next
    next = await read((reader) => tellSome(reader, newerThan))
  }
  const [title, ...blocks] = await read((reader) => teller.finish(reader).blocks)
  const figuresAfter = (entry?: number): Promise<Map<string, Figures>> =>
    read((reader) => figuresOfParty(reader, entry ? reader.worldAfter(entry) : reader.world, party))
  const [before, after] = [await figuresAfter(span[0]), await figuresAfter(span[1])]
  return {
    id,
    title: id ? plainText(title?.phrases ?? []) : 'The story so far',
    blocks,
    extras,
    changes: new Map(party.map((one) => [one, changesTo(before.get(one), after.get(one))])),
  }
}

const blockTags = {
  title: 'h3.rubric',
  heading: 'h3.rubric',
  subheading: 'h3.rubric',
  paragraph: 'p',
  item: 'p',
  quote: 'blockquote',
}

/** Only her own rolls show their dice. */
function recap(reader: Reader, { blocks, extras }: ToldNight, contents: Contents): Child {
  const { ids } = contents
  return blocks.map(({ kind, phrases, aside, tells }, index) => {
    const { actor = '', rolls = [], leads = [], note } = extras.get(tells ?? 0) ?? {}
    // The story has a block for each line of a note. The first stands for them all.
    if (note)
      return (
        blocks[index - 1]?.tells !== tells && [
          note.about.length > 0 && tag('p', sentence(note.about)),
          writing(reader, contents, note.text, note.id),
          smallPrint(aside),
        ]
      )
    const leading = new Map(leads.filter(([shown, id]) => shown && ids.has(id)))
    return [
      tag(blockTags[kind], sentence(phrases, leading), aside && [' ', tag('small', words(aside))]),
      ids.has(actor) && rolls.map(dice),
    ]
  })
}

const link = ({ id = '', title }: ToldNight, before = '', after = ''): Html =>
  linkTo(id, before, title, after)

export function nightLeaf(
  reader: Reader,
  night: ToldNight,
  contents: Contents,
  earlier?: ToldNight,
  later?: ToldNight,
): Html {
  return element(
    'article.leaf.recap',
    { id: anchorOf(night.id ?? '') },
    tag('header.masthead', tag('h2', night.title)),
    recap(reader, night, contents),
    [...night.changes].map(([id, changes]) => contents.ids.has(id) && changes),
    tag('p.turn', earlier && link(earlier, '‹ '), later && link(later, '', ' ›')),
  )
}
