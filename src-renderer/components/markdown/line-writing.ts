import { plainText, type Phrase } from '@shared/ledger/wording/telling'
import { hasMarks } from '@shared/markdown/marks'
import type { Line } from '@shared/table/base/declaring/line'

export interface LineWriting {
  sentence: Phrase[]
  /** The entry's note, if it is plain enough to stand in the row. */
  note?: string
  /** Markdown to draw under the row. A row is a button, so it cannot hold links or lists. */
  texts: string[]
}

/** Splits a line's row from what a user wrote in it. A note's own text is the last phrase of its sentence. */
export function writingOf({ type, sentence, note, handout }: Line): LineWriting {
  const written = type === 'note.add' ? plainText(sentence.slice(-1)) : ''
  const isApart = hasMarks(written) || written.includes('\n')
  const isNoteApart = hasMarks(note ?? '')
  return {
    sentence: isApart ? sentence.slice(0, -1) : sentence,
    note: isNoteApart ? undefined : note,
    texts: [isApart && written, handout?.text, isNoteApart && note].flatMap((text) => text || []),
  }
}
