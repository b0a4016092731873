import type { Line } from '@shared/table/history/lines'
import type { Reader } from '@shared/table/reads/reader'
import { discordParts } from '@shared/table/recap/markup'
import { storyOf } from '@shared/table/recap/story'
import type { Message } from './messages'

export function recapMessages(reader: Reader, { night }: Line): Message[] {
  return discordParts(storyOf(reader, { night }).blocks).map((content) => ({ content }))
}
