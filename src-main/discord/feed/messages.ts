import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIButtonComponent,
} from 'discord-api-types/v10'
import type { DieMark, ShownRoll } from '@shared/ledger/wording/telling'
import { picturesIn } from '@shared/table/base/pictures'
import { changeTexts } from '@shared/table/readers/lines/line-text'
import { handoutBlocks } from '@shared/table/readers/recap/handouts'
import { discordParts, inParts, markdownSentence, markdownText } from '@shared/table/readers/recap/markup'
import type { Line } from '@shared/table/base/declaring/line'
import type { Reader } from '@shared/table/base/declaring/reader'
import { storyOf } from '@shared/table/readers/recap/story'

export interface Message {
  content: string
  components?: APIActionRowComponent<APIButtonComponent>[]
  /** The digests of the pictures that are attached to it. */
  pictures?: string[]
  /** Nobody is notified of it. */
  isSilent?: boolean
}

/** What a button does. Its id is this, a colon, and the number of the entry that it stands under. */
export type Press = 'answer' | 'again' | StepPress

/** The buttons of an attack, each with its label. */
export const stepPresses = { defend: 'Defend', decline: 'Take it', damage: 'Roll damage', soak: 'Soak' }
export type StepPress = keyof typeof stepPresses

const dieMarkup: Record<DieMark, string> = {
  hit: '**',
  doubled: '***',
  cancelled: '~~',
  one: '__',
  miss: '',
  plain: '',
}

function rollMarkdown({ dice, against, reading }: ShownRoll): string {
  const faces = dice.map(({ face, mark }) => dieMarkup[mark] + face + dieMarkup[mark]).join(' ')
  return ['🎲', faces || markdownText(reading ?? ''), markdownText(against ?? '')].filter(Boolean).join(' ')
}

/** At the start of a line, Discord would read these as a list. */
export function asParagraph(markdown: string): string {
  return markdown.replace(/^(\s*\d*)([-+.)]\s)/, '$1\\$2')
}

/** About three messages. A longer handout would bury the channel, and hold up the entries behind it. */
const mostHandoutCharacters = 5500

function handoutMarkdown(line: Line): string[] {
  const quoted = handoutBlocks(line).flatMap(({ phrases }) => inParts([markdownSentence(phrases)], 1900))
  let length = 0
  const shown = quoted
    .map((text) => `> ${asParagraph(text)}`)
    .filter((text) => (length += text.length + 1) <= mostHandoutCharacters)
  return shown.length < quoted.length ? [...shown, '-# The rest is on your phone, and in the recap.'] : shown
}

/** An entry as a few short lines: what happened, its dice, and what came of it. */
export function lineMarkdown(line: Line): string[] {
  const sentence = asParagraph(markdownSentence(line.sentence))
  const results = [
    line.outcome && `**${markdownText(line.outcome.text)}**`,
    ...changeTexts(line).map(markdownText),
  ].filter(Boolean)
  const footing = [`Entry ${line.entry}`, line.seat, line.amended && 'amended'].filter(Boolean)
  return [
    line.layout === 'divider' ? `### ${sentence}` : sentence,
    line.detail && asParagraph(markdownText(line.detail)),
    [...line.rolls.map(rollMarkdown), results.length > 0 && `→ ${results.join(', ')}`]
      .filter(Boolean)
      .join('  '),
    ...(line.aftermath ?? []).map(({ label, text }) => markdownText(`${label}: ${text}`)),
    isDefenceTyped(line.step) && 'To raise the Defence: `/roll defends 4m`',
    ...handoutMarkdown(line),
    line.note && `> ${asParagraph(markdownText(line.note))}`,
    `-# ${markdownText(footing.join(' · '))}`,
  ].filter((text): text is string => Boolean(text))
}

/** A message's first line, without its markup. */
export function excerptOf(content: string): string {
  const [first = ''] = content.split('\n')
  return first.replace(/^#+ |\\(.)|[*_~\u200b]/g, '$1').slice(0, 200)
}

/** A button cannot say how much she pays for a defence that is bought. */
function isDefenceTyped(step: Line['step']): boolean {
  return step?.playerOwes === 'defend' && step.isDefenceBought === true
}

function pressesFor({ type, subject, outcome, step, asksInitiative }: Line): [Press, label: string][] {
  if (type === 'roll.ask' || asksInitiative) return [['answer', 'Roll']]
  if (!step) return subject && outcome?.result === 'open' ? [['again', 'Roll again']] : []
  if (isDefenceTyped(step)) return [['decline', stepPresses.decline]]
  const owed =
    step.playerOwes === 'defend' ? (['defend', 'decline'] as const) : step.playerOwes ? [step.playerOwes] : []
  return owed.map((press) => [press, stepPresses[press]])
}

function buttonsFor(line: Line): Message['components'] {
  const components = pressesFor(line).map(([press, label], index): APIButtonComponent => ({
    type: ComponentType.Button,
    style: index === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary,
    label,
    custom_id: `${press}:${line.entry}`,
  }))
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : undefined
}

/** As many as one message takes. */
const mostPictures = 10

/** A handout's pictures follow it in a message of their own, so that its words arrive even where files are not allowed. */
function picturesOf({ handout, entry }: Line): Message[] {
  const pictures = picturesIn(handout?.text ?? '')
  const rest = pictures.length > mostPictures ? '. The rest are on your phone' : ''
  const content = `-# ${pictures.length > 1 ? 'Pictures' : 'The picture'} in entry ${entry}${rest}`
  return pictures.length > 0 ? [{ content, pictures: pictures.slice(0, mostPictures), isSilent: true }] : []
}

/** An entry too long for one message takes several. One that takes no row in the ledger takes none. */
export function messagesFor(line: Line): Message[] {
  if (line.layout === 'quiet' && !line.note) return []
  const parts = inParts(lineMarkdown(line)).map((content, part, all) => ({
    content,
    components: part === all.length - 1 ? buttonsFor(line) : undefined,
  }))
  return [...parts, ...picturesOf(line)]
}

/** The recap of the night that a line ends. */
export function recapMessages(reader: Reader, { night }: Line): Message[] {
  return discordParts(storyOf(reader, { night }).blocks).map((content) => ({ content }))
}
