import type { Span, Token } from './tokens'
import { unreadable, type Words } from './words'

export const secretWord = /^secret(ly)?$/

/** The word that hides the entry, with any brackets round it and the comma that sets it off. */
export function withItsMarks(line: string, { start, end }: Span): Span {
  const isBracketed = /[([]/.test(line.charAt(start - 1)) && /[)\]]/.test(line.charAt(end))
  const [from, to] = isBracketed ? [start - 1, end + 1] : [start, end]
  const before = /,\s*$/.exec(line.slice(0, from))?.[0] ?? ''
  const after = /^[:,.]/.exec(line.slice(to))?.[0] ?? ''
  return { start: from - before.length, end: to + after.length }
}

/** The line from a place in it to its end, less the word that hides the entry, if that stands at either end of it. */
function stretchFrom({ line, secret }: Words, place: number, own: Token[]): Span {
  if (!secret || secret.start < place) return { start: place, end: line.length }
  const { start, end } = withItsMarks(line, secret)
  if (own.every((token) => token.start > start)) return { start: end, end: line.length }
  if (own.every((token) => token.start < start)) return { start: place, end: start }
  throw unreadable('Put “secret” first.')
}

/** Takes the rest of the line from a place in it, exactly as it was written. Only quotation marks round all of it go. */
export function textFrom(words: Words, place: number): string {
  const { tokens, line } = words
  const own = [...tokens.quotations, ...tokens.words, ...tokens.pasted].filter(
    (token) => token.start >= place && token !== words.secret,
  )
  if (!own.every((token) => words.has(token)))
    throw unreadable('Put your own words last, in quotation marks.')
  const stretch = stretchFrom(words, place, own)
  words.take(...own)
  const text = line.slice(stretch.start, stretch.end).replace(/^[:,]/, '').trim()
  const [first, ...others] = own
  if (first && tokens.quotations.includes(first)) {
    if (text === line.slice(first.start, first.end)) return first.text
    // Marks round the text show where it ends, so a `secret` outside them is no part of it.
    if (others.length > 0 && others.every(({ key }) => secretWord.test(key))) words.rank--
  }
  if (text) words.rewordings.push({ ...stretch, text: ` "${text}" ` })
  return text
}
