import type { Line } from '@shared/table/history/lines'
import { inParts, recapBlocks } from '@shared/table/history/recap'
import type { Reader } from '@shared/table/reads/reader'
import type { Message } from './messages'

export function recapMessages(reader: Reader, { night }: Line): Message[] {
  const { lines } = reader.lines({ night }, { limit: 1000 })
  return inParts(recapBlocks('md', lines)).map((content) => ({ content }))
}
