import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import type { Audience } from '@shared/ledger/input/fields'
import { campaignName } from '@shared/table/campaign/campaign-state'
import { nights } from '@shared/table/nights/nights'
import type { LineFilter } from '@shared/table/reads/reader'
import { recapBlocks, recapClosing, recapOpening, type RecapFormat } from '@shared/table/history/recap'
import type { Campaign } from '../campaign/campaign'
import { linePagesOf } from '../campaign/queries/line-pages'
import { writeWhole } from '../store/file/new-files'
import { csvHeader, csvRows } from './csv'

/** A night that does not exist is refused, rather than taken for one in which nothing happened. */
export async function checkNight(
  campaign: Campaign,
  audience: Audience,
  { night }: LineFilter,
): Promise<void> {
  if (night !== undefined) await campaign.read(audience, {}, ({ world }) => world.need(nights, night))
}

/** A recap, a block at a time. It is always read as the players, so it cannot hold a secret. */
export async function* recapOf(
  campaign: Campaign,
  format: RecapFormat,
  filter: LineFilter,
): AsyncGenerator<string> {
  await checkNight(campaign, 'players', filter)
  const { name, seal = '' } = await campaign.read('players', {}, (reader) => ({
    name: campaignName(reader.world, reader.stem),
    seal: reader.seal(),
  }))
  yield recapOpening(format, name)
  for await (const blocks of linePagesOf(campaign, { audience: 'players', moment: {}, filter }, (lines) =>
    recapBlocks(format, lines),
  ))
    yield* blocks
  yield recapClosing(format, seal)
}

/** Every export but `jsonl`, which reads the file rather than the campaign. */
export async function* exportLines(
  campaign: Campaign,
  format: RecapFormat | 'csv',
  filter: LineFilter,
  players = false,
): AsyncGenerator<string> {
  if (format !== 'csv') {
    for await (const block of recapOf(campaign, format, filter)) yield `${block}\n`
    return
  }
  const audience = players ? 'players' : 'storyteller'
  await checkNight(campaign, audience, filter)
  yield csvHeader
  yield* linePagesOf(campaign, { audience, moment: {}, filter }, (lines, reader) => csvRows(reader, lines))
}

/** Writes a file, whole or not at all. Without `replace` it never overwrites, so an export cannot land on a campaign. */
export function saveText(
  path: string,
  text: AsyncIterable<string> | Iterable<string>,
  { signal, replace }: { signal?: AbortSignal; replace?: boolean } = {},
): Promise<void> {
  return writeWhole(
    path,
    (partial) => pipeline(text, createWriteStream(partial, { flags: 'r+' }), { signal }),
    { replace },
  )
}
