import type { LineFilter } from '@shared/table/base/declaring/reader'
import type { RecapFormat } from '@shared/table/readers/recap/markup'
import { withCampaign } from '../campaign/campaign'
import type { Report } from '../campaign/threads'
import { exportLines, saveText, type ExportOptions } from './exporting'
import { exportJsonl } from './jsonl/jsonl-export'

export interface ExportOrder {
  source: string
  /** The campaign's newest entry. */
  head: number
  destination: string
  replace: boolean
  format: RecapFormat | 'csv' | 'jsonl'
  filter: LineFilter
  options: ExportOptions
}

export const cancelledWords = 'It was cancelled, and nothing was written.'

async function* reporting(text: AsyncIterable<string>, report: Report): AsyncGenerator<string> {
  for await (const piece of text) {
    report()
    yield piece
  }
}

/** A window's export. It opens the campaign for itself, so that it can run on any thread. */
export async function writeExport(
  { source, head, destination, replace, format, filter, options }: ExportOrder,
  report: Report,
): Promise<{ warning?: string }> {
  const save = (text: AsyncIterable<string>): Promise<void> =>
    saveText(destination, reporting(text, report), { replace })
  if (format !== 'jsonl') {
    await withCampaign(source, 'read', (campaign) => save(exportLines(campaign, format, filter, options)))
    return {}
  }
  let warning: string | undefined
  const onDamage = (message: string): void => void (warning = message)
  await save(exportJsonl(source, onDamage, (entries) => report(entries / head)))
  return { warning }
}
