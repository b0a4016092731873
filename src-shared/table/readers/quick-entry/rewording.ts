import { withItsMarks } from '@shared/table/base/phrases/own-words'
import type { Rewording, Words } from '@shared/table/base/phrases/words'

function reworded(line: string, rewordings: Rewording[]): string {
  return rewordings
    .toSorted((one, other) => other.start - one.start || other.end - one.end)
    .reduce((text, { start, end, text: own }) => text.slice(0, start) + own + text.slice(end), line)
    .replace(/ {2,}/g, ' ')
    .replace(/^[\s:,]+|[\s,]+$/g, '')
}

/**
 * Ways to write a line so that it may have only this reading, the plainest first: with its names in full, then with
 * its phrasing's keyword, then with its character's name in quotation marks.
 */
export function* wordingsOf({
  line,
  names,
  rewordings,
  secret,
  keyword,
  subjectEnd,
}: Words): Generator<string> {
  for (const marks of ['', '"'])
    for (const word of keyword ? ['', ` ${keyword} `] : [''])
      for (const lead of secret ? ['secret ', 'secretly '] : ['']) {
        const inFull = names.flatMap((name) => {
          if (marks && name.end === subjectEnd) return { ...name, text: marks + name.text + marks }
          return name.isWhole ? [] : name
        })
        const keyed = { start: subjectEnd, end: subjectEnd, text: word }
        const unsecret = secret ? [{ ...withItsMarks(line, secret), text: '' }] : []
        yield lead + reworded(line, [...inFull, ...rewordings, keyed, ...unsecret])
      }
}
