import { deburr, escapeRegExp } from 'es-toolkit'
import { linksIn, unmarked } from '@shared/table/base/links'
import type { Span } from '@shared/table/base/phrases/tokens'

/** The words that were found, with what stands around them. */
export interface Excerpt {
  before: string
  match: string
  after: string
}

const contextCharacters = 80
const wordCharacter = '[\\p{L}\\p{N}\\p{M}]'

/** The words of a search, as the full-text index splits them. */
export function wordsOf(search: string): string[] {
  return search.match(/[\p{L}\p{N}\p{M}\p{Co}]+/gu) ?? []
}

/** Matches a whole name, in any case and over any spacing, but not as a part of a longer word. */
export function wholeName(name: string): RegExp {
  const source = escapeRegExp(name).replace(/\s+/g, '\\s+').replace(/['’]/g, "['’]")
  return new RegExp(`(?<!${wordCharacter})${source}(?!${wordCharacter})`, 'iu')
}

/** The first word of a text that begins with one of these. */
export function firstWordWith(text: string, beginnings: readonly string[]): Span | undefined {
  const folded = (word: string): string => deburr(word).toLowerCase()
  const wanted = beginnings.map(folded)
  for (const { 0: word, index } of text.matchAll(new RegExp(`${wordCharacter}+`, 'gu'))) {
    const found = folded(word)
    if (wanted.some((beginning) => found.startsWith(beginning)))
      return { start: index, end: index + word.length }
  }
  return undefined
}

function endOf(text: string): string {
  if (text.length <= contextCharacters) return text
  const wholeWords = text.slice(-contextCharacters).replace(/^\S*\s/, '')
  return `…${wholeWords.toWellFormed()}`
}

function beginningOf(text: string): string {
  if (text.length <= contextCharacters) return text
  const wholeWords = text.slice(0, contextCharacters).replace(/\s\S*$/, '')
  return `${wholeWords.toWellFormed()}…`
}

/** A span with some of its line on either side. Within a link, the span is the words that the link shows. */
export function excerptAt(text: string, span: Span): Excerpt {
  const lineStart = text.slice(0, span.start).lastIndexOf('\n') + 1
  const [rest = ''] = text.slice(span.end).split('\n', 1)
  const line = text.slice(lineStart, span.end) + rest
  const found = { start: span.start - lineStart, end: span.end - lineStart }
  const { start, end } =
    linksIn(line).find((link) => link.start <= found.start && found.end <= link.end) ?? found
  const [before, after] = [unmarked(line.slice(0, start)), unmarked(`.${line.slice(end)}`).slice(1)]
  return { before: endOf(before), match: unmarked(line.slice(start, end)), after: beginningOf(after) }
}
