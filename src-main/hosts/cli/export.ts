import { pipeline } from 'node:stream/promises'
import { Refusal } from '@shared/ledger/model/refusal'
import type { RecapFormat } from '@shared/table/readers/recap/markup'
import { withCampaign } from '@main/campaign/campaign'
import { exportLines, saveText } from '@main/exchange/exporting'
import { exportJsonl } from '@main/exchange/jsonl/jsonl-export'
import { queryFrom, type ReadingOptions } from './query'
import { stoppably } from './stopping'

export interface ExportOptions extends ReadingOptions {
  format: RecapFormat | 'jsonl' | 'csv' | 'book' | 'vault'
  seat?: string
  out?: string
  story?: boolean
  opening?: string
}

function refuseFilters(options: ReadingOptions, why: string): void {
  if (Object.values(options).some((option) => option !== undefined)) throw new Refusal('input', why)
}

async function writeVault(
  file: string,
  out: string | undefined,
  { players, ...others }: ReadingOptions,
): Promise<void> {
  if (!out) throw new Refusal('input', 'A vault is a folder, so it needs --out FOLDER.')
  refuseFilters(others, 'A vault is the whole chronicle, so its only filter is --players.')
  const { exportVault } = await import('@main/exchange/vault/vault-export')
  await withCampaign(file, 'read', (campaign) =>
    stoppably((stopped) =>
      exportVault(campaign, out, players ? 'players' : 'storyteller', () => stopped.throwIfAborted()),
    ),
  )
}

type Write = (text: AsyncIterable<string> | Iterable<string>) => Promise<void>

async function writeBook(
  file: string,
  write: Write,
  { seat, players, ...others }: ReadingOptions,
): Promise<void> {
  if (typeof seat !== 'string') throw new Refusal('input', 'A book is one player’s, so it needs --seat NAME.')
  refuseFilters(others, 'A book holds every night, so it takes no filter.')
  const { bookOf } = await import('@main/exchange/book/book')
  await withCampaign(file, 'read', async (campaign) => write([(await bookOf(campaign, seat)).html]))
}

export async function exportCampaign(
  file: string,
  { format, out, story, opening, ...options }: ExportOptions,
): Promise<void> {
  if (format !== 'book' && options.seat !== undefined)
    throw new Refusal('input', 'Only a book takes --seat. For what the players may see, use --players.')
  if (format === 'vault') return writeVault(file, out, { ...options, story, opening })
  const write: Write = (text) =>
    out
      ? stoppably((stopped) => saveText(out, text, { signal: stopped }))
      : pipeline(text, process.stdout, { end: false })
  if (format === 'book') return writeBook(file, write, { ...options, story, opening })
  const recap = story || opening !== undefined ? 'story' : undefined
  if (recap && (format === 'jsonl' || format === 'csv'))
    throw new Refusal('input', 'The story is a recap, so its format is md, bbcode or html.')
  if (format !== 'jsonl')
    return withCampaign(file, 'read', async (campaign) => {
      const { filter } = await queryFrom(campaign, options)
      await write(exportLines(campaign, format, filter, { players: options.players, recap, opening }))
    })
  refuseFilters(options, 'A jsonl export is always the whole log, secrets and all, so it takes no filter.')
  let damage: string | undefined
  await write(exportJsonl(file, (message) => (damage = message)))
  if (damage) throw new Refusal('storage', damage)
}
