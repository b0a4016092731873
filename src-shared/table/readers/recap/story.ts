import { isEqual } from 'es-toolkit'
import { plainText, say, type Phrase } from '@shared/ledger/wording/telling'
import { campaignName } from '@shared/table/base/campaign/campaign-state'
import { withLinksAsText } from '@shared/table/base/links'
import { actorOf } from '../lines/line-text'
import type { LineFilter, LinePage, Reader } from '@shared/table/base/declaring/reader'
import type { Line } from '@shared/table/base/declaring/line'
import { asideOf, block, prose, type Block } from './blocks'
import { handoutBlocks } from './handouts'
import { isNotable } from './notable'
import { openBlocks, partyBlocks } from './closing'

export interface Story {
  blocks: Block[]
  /** The opening words that the night keeps, as the note on this entry. */
  opening?: { entry: number; text: string }
}

/** A recap for the window: to draw, and to copy. A very long one is `cut`, and has to be saved instead. */
export interface RecapView extends Story {
  /** Markdown comes in Discord-sized parts. */
  parts: string[]
  cut: boolean
}

/** An entry that is told, and how often running it happened in the same words. */
interface Beat {
  line: Line
  times: number
}

interface Scene {
  /** What began it: a night, a scene or the story's end. The first may have begun before the recap does. */
  divider?: Line
  /** The number of its first entry, whether or not that is told. */
  opener?: number
  beats: Beat[]
}

const pageEntries = 500

/** A note's sentence is "Note: text" or "On Ana: text". Only the second has an `about`. */
export function noteParts({ sentence }: Line): { about: Phrase[]; text: string } {
  const lead = sentence.slice(0, -1)
  const isAboutSomeone = lead.some((phrase) => typeof phrase !== 'string')
  return { about: isAboutSomeone ? lead : [], text: plainText(sentence.slice(-1)) }
}

function noteBlocks(line: Line): Block[] {
  const { about, text } = noteParts(line)
  const [first, ...rest] = prose('paragraph', withLinksAsText(text))
  const phrases = [...about, ...(first?.phrases ?? [])]
  return [{ kind: 'paragraph', phrases, aside: line.outcome?.text }, ...rest]
}

/** Whether the sentence ends on its outcome, as "Guard 2 is hurt." does. */
function saysOutcome({ sentence, outcome }: Line): boolean {
  return !!outcome && plainText(sentence).endsWith(` is ${outcome.text.toLowerCase()}.`)
}

function beatBlocks({ line, times }: Beat): Block[] {
  const { type, sentence, detail, outcome, note } = line
  // A fight's detail is its initiatives, and a tally means little without the rolls before it.
  const aside = asideOf(
    type !== 'fight.begin' && detail,
    !outcome?.tally && !saysOutcome(line) && outcome?.text,
    times > 1 && `${times} times`,
  )
  const told: Block[] = type === 'note.add' ? noteBlocks(line) : [{ kind: 'item', phrases: sentence, aside }]
  return [
    ...told.map((one) => ({ ...one, tells: line.entry })),
    ...handoutBlocks(line),
    ...prose('quote', note),
  ]
}

const wordsOf = ({ sentence, detail, outcome, handout }: Line): unknown => [
  sentence,
  detail,
  outcome,
  handout,
]

/** Whether an entry only confirms how the one before it came out, as letting a botch fall or paying for a working does. */
function confirms(line: Line, before: Line): boolean {
  const { subject, characters, rolls, outcome } = line
  const isSameSubject = subject !== undefined && subject === before.subject && !characters.includes(subject)
  // An answer to the magic may show no dice either, if its maker's numbers are hidden.
  const isAnswer = outcome?.result !== 'botched' && ![undefined, actorOf(before)].includes(actorOf(line))
  return (
    isSameSubject &&
    !isAnswer &&
    rolls.length === 0 &&
    outcome?.result !== undefined &&
    outcome.result === before.outcome?.result
  )
}

/** Two entries as one beat, where a reader would take them for one. */
function merged({ line: before, times }: Beat, line: Line): Beat | undefined {
  if (before.note || line.note) return undefined
  if (line.type === 'time.advance' && before.type === line.type)
    return { line: { ...line, sentence: say`Time passes.` }, times }
  if (isEqual(wordsOf(line), wordsOf(before))) return { line, times: times + 1 }
  if (!confirms(line, before)) return undefined
  // A botch is told by what came of it, and a success by the roll that made it.
  const { sentence } = line.outcome?.result === 'botched' ? line : before
  return { line: { ...line, sentence, detail: before.detail ?? line.detail }, times }
}

function addBeat(beats: Beat[], line: Line): void {
  const last = beats.at(-1)
  const both = last && merged(last, line)
  if (both) beats.pop()
  beats.push(both ?? { line, times: 1 })
}

/** Gathers a story from the players' lines, a page at a time, and keeps only what it will tell. */
export class StoryTeller {
  private readonly scenes: Scene[] = [{ beats: [] }]
  private readonly experience: Line[] = []
  /** How each cast or spell that is under way was described as it began, for the entry that ends it. */
  private readonly beginnings = new Map<string, string | undefined>()
  private begun?: Line
  private ended?: Line

  /** With a night, the story is that night's. Without, each night is a chapter. */
  constructor(private readonly night?: string) {}

  add(lines: readonly Line[], { registry, playersWorld }: Reader): void {
    for (const line of lines.filter(({ standing }) => standing === 'live')) {
      const { type, layout } = line
      const scene = this.scenes.at(-1) as Scene
      scene.opener ??= line.entry
      if (type === 'night.begin' && this.night) this.begun = line
      else if (type === 'night.end' && this.night) this.ended = line
      else if (type.startsWith('xp.')) this.experience.push(line)
      else if (layout === 'divider') this.scenes.push({ divider: line, beats: [] })
      else if (isNotable(registry, playersWorld, line)) addBeat(scene.beats, this.withBeginning(line))
      else if (line.subject && type.endsWith('.begin')) this.beginnings.set(line.subject, line.detail)
    }
  }

  /** `opening` stands in for the words that the night keeps. */
  finish(reader: Reader, opening?: string): Story {
    const { night } = this
    const find = (kind: string): Line | undefined =>
      night === undefined ? undefined : reader.lines({ night, kind }, { limit: 1 }).lines[0]
    // A filter may have left these out.
    const [begun, ended] = [this.begun ?? find('night.begin'), this.ended ?? find('night.end')]
    const keeper = [ended, begun].find((line) => line?.note) ?? ended ?? begun
    const name = campaignName(reader.world, reader.stem)
    const world = ended ? reader.worldAfter(ended.entry) : reader.world
    const awards = [...this.experience, ...(ended ? lateAwards(reader, ended) : [])]
    const told = awards.filter(({ changes }) => changes.length > 0)
    const blocks = [
      ...(begun
        ? [block('title', plainText(begun.sentence)), block('paragraph', asideOf(name, begun.detail) ?? '')]
        : [block('title', name)]),
      ...prose('paragraph', opening ?? keeper?.note),
      ...prose('paragraph', keeper === begun ? undefined : begun?.note),
      ...this.scenes.flatMap((scene) => this.sceneBlocks(scene, reader)),
      ...section(
        'Experience',
        told.flatMap((line) => beatBlocks({ line, times: 1 })),
      ),
      ...section('Where everyone stands', partyBlocks(reader.registry, world)),
      ...section('Still open', openBlocks(reader.registry, world)),
      block('paragraph', `Seal: ${ended?.seal ?? reader.seal()}`),
    ]
    return { blocks, opening: keeper && { entry: keeper.entry, text: keeper.note ?? '' } }
  }

  private withBeginning(line: Line): Line {
    const { subject = '', detail } = line
    const beginning = this.beginnings.get(subject)
    this.beginnings.delete(subject)
    return { ...line, detail: asideOf(beginning, detail) }
  }

  private sceneBlocks({ divider, opener, beats }: Scene, reader: Reader): Block[] {
    const kind = this.night ? 'heading' : 'subheading'
    const noted = prose('paragraph', divider?.note)
    if (!divider || divider.type === 'scene.end') {
      const name = divider ? divider.sceneName : carriedName(reader, beats[0]?.line)
      const heading = name ?? (divider && `Scene ${divider.scene}`)
      // Days that pass end a named scene, unless they only lead up to it, as in "Three nights later".
      const isEnding = ({ line }: Beat): boolean =>
        line.type === 'time.advance' && !(divider && line.entry === opener)
      const end = name ? beats.findIndex(isEnding) : -1
      const [within, later] = end < 0 ? [beats, []] : [beats.slice(0, end), beats.slice(end)]
      const told = [...noted, ...within.flatMap(beatBlocks)]
      return [
        ...(heading ? section(heading, told, kind) : told),
        ...section('Later', later.flatMap(beatBlocks), kind),
      ]
    }
    const { type, sentence, detail } = divider
    const told = [...noted, ...beats.flatMap(beatBlocks)]
    if (type === 'night.begin')
      return [{ kind: 'heading', phrases: [plainText(sentence)], aside: detail }, ...told]
    return type === 'night.end' && told.length === 0 ? [] : [block(kind, plainText(sentence)), ...told]
  }
}

/** The name of a scene that began before the recap does, unless a night or story has ended since, or days have passed. */
function carriedName(reader: Reader, first?: Line): string | null {
  if (!first?.sceneName) return null
  const { scene, entry: olderThan } = first
  const hasLapsed = ['night.end', 'story.end', 'time.advance'].some(
    (kind) => reader.lines({ kind, scene }, { olderThan, limit: 1 }).lines.length > 0,
  )
  return hasLapsed ? null : first.sceneName
}

const section = (heading: string, blocks: Block[], kind: Block['kind'] = 'heading'): Block[] =>
  blocks.length > 0 ? [block(kind, heading), ...blocks] : []

/** A night's XP can be awarded until the next one begins. */
function lateAwards(reader: Reader, { entry: newerThan }: Line): Line[] {
  const [next] = reader.lines({ kind: 'night.begin' }, { newerThan, limit: 1 }).lines
  return reader.lines({ kind: 'xp.award' }, { newerThan, olderThan: next?.entry, limit: pageEntries }).lines
}

/** A story in one read. The reader must be the players', so that it cannot hold a secret. */
export function storyOf(reader: Reader, filter: LineFilter): Story {
  const teller = new StoryTeller(filter.night)
  for (let newerThan: number | undefined = 0; newerThan !== undefined;) {
    const { lines, more }: LinePage = reader.lines(filter, { newerThan, limit: pageEntries })
    teller.add(lines, reader)
    newerThan = more ? lines.at(-1)?.entry : undefined
  }
  return teller.finish(reader)
}
