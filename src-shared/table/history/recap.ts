import { escape } from 'es-toolkit'
import { plainText, type Phrase } from '@shared/ledger/wording/telling'
import { lineText } from './line-text'
import type { Line } from './lines'

export const recapFormats = ['md', 'bbcode', 'html'] as const
export type RecapFormat = (typeof recapFormats)[number]

interface Markup {
  /** Makes any text stay text. */
  text(text: string): string
  name(marked: string): string
  title(marked: string): string
  heading(marked: string, level: 1 | 2): string
  entry(marked: string, number: number): string
  paragraph(marked: string): string
}

/** Invisible, and enough to stop a forum reading a tag or a chat reading a mention. */
const breaker = '\u200b'

const markups: Record<RecapFormat, Markup> = {
  md: {
    text: (text) => text.replace(/[\\`*_~|[\]<>#&]/g, '\\$&').replaceAll('@', `@${breaker}`),
    name: (marked) => `**${marked}**`,
    title: (marked) => `*${marked}*`,
    heading: (marked, level) => `${level === 2 ? '\n##' : '#'} ${marked}`,
    entry: (marked, number) => `- \`${number}\` ${marked}`,
    paragraph: (marked) => `\n${marked}`,
  },
  bbcode: {
    text: (text) => text.replaceAll('[', `[${breaker}`),
    name: (marked) => `[b]${marked}[/b]`,
    title: (marked) => `[i]${marked}[/i]`,
    heading: (marked, level) => (level === 2 ? `\n[b]${marked}[/b]` : `[b][u]${marked}[/u][/b]`),
    entry: (marked, number) => `${number}. ${marked}`,
    paragraph: (marked) => `\n${marked}`,
  },
  html: {
    text: escape,
    name: (marked) => `<b>${marked}</b>`,
    title: (marked) => `<i>${marked}</i>`,
    heading: (marked, level) => `<h${level}>${marked}</h${level}>`,
    entry: (marked, number) => `<p><small>${number}</small> ${marked}</p>`,
    paragraph: (marked) => `<p>${marked}</p>`,
  },
}

/** On one line, so that nothing of a user's can begin a heading or a list. */
const safe = (format: RecapFormat, text: string): string =>
  markups[format].text(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '))

const pageStyle =
  'body{max-width:46em;margin:2em auto;padding:0 1em;font:17px/1.4 Georgia,serif}p{margin:.3em 0}small{color:#675a4a}'

export function recapOpening(format: RecapFormat, title: string): string {
  const page = `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>${safe('html', title)}</title>\n<style>${pageStyle}</style>\n`
  return (format === 'html' ? page : '') + markups[format].heading(safe(format, title), 1)
}

export function recapClosing(format: RecapFormat, seal: string): string {
  return markups[format].paragraph(`Seal: ${seal}`)
}

/** A block of text for each entry that is in force and worth telling. Pass the players' lines, which hold no secret. */
export function recapBlocks(format: RecapFormat, lines: readonly Line[]): string[] {
  const markup = markups[format]
  const phrase = (part: Phrase): string => {
    if (typeof part === 'string') return safe(format, part)
    return part.style === 'debt'
      ? safe(format, part.text)
      : markup[part.style](safe(format, part.text.trim()))
  }
  return lines
    .filter(({ standing, layout, note }) => standing === 'live' && (layout !== 'quiet' || note))
    .map((line) => {
      const rest = safe(
        format,
        lineText(line).slice(plainText(line.sentence).length) + (line.note ? ` “${line.note}”` : ''),
      )
      if (line.layout === 'divider') return markup.heading(safe(format, plainText(line.sentence)) + rest, 2)
      return markup.entry(line.sentence.map(phrase).join('') + rest, line.entry)
    })
}

export const discordCharacters = 2000

/** Cuts between blocks. Only a block that is too long by itself is cut within, and never through an escape or a character. */
export function inParts(blocks: readonly string[], most = discordCharacters): string[] {
  const parts: string[] = []
  const add = (piece: string, glue: string): void => {
    const last = parts.at(-1)
    if (last !== undefined && last.length + glue.length + piece.length <= most)
      parts[parts.length - 1] = last + glue + piece
    else parts.push(piece.trimStart())
  }
  for (const block of blocks) {
    if (block.length <= most) add(block, '\n')
    else
      block
        .match(/(?:\\.|@\u200b|\S){1,200}\s*|\s+/gsu)
        ?.forEach((word, index) => add(word, index === 0 ? '\n' : ''))
  }
  return parts
}
