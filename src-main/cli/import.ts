import { randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { Refusal } from '@shared/ledger/refusal'
import { importCall, planImport, type PlannedImport } from '@shared/table/import-plan'
import type { RecapFormat } from '@shared/table/recap'
import { withCampaign } from '../campaign/campaign'
import { readCharacterFile } from '../exchange/characters'
import { exportLines, saveText } from '../exchange/exporting'
import { exportJsonl } from '../exchange/jsonl-export'
import { importJsonl, isJsonlExport } from '../exchange/jsonl-import'
import { fileRefusal } from '../store/faults'
import { print } from './printing'
import { queryFrom, type ReadingOptions } from './reading'

export interface ExportOptions extends ReadingOptions {
  format: RecapFormat | 'jsonl' | 'csv'
  out?: string
}

export async function exportCampaign(
  file: string,
  { format, out, ...options }: ExportOptions,
): Promise<void> {
  const write = (text: AsyncIterable<string>): Promise<void> =>
    out ? saveText(out, text) : pipeline(text, process.stdout, { end: false })
  if (format !== 'jsonl') {
    return withCampaign(file, async (campaign) =>
      write(exportLines(campaign, format, (await queryFrom(campaign, options)).filter, options.players)),
    )
  }
  if (Object.keys(options).length > 0)
    throw new Refusal(
      'input',
      'A jsonl export is always the whole log, secrets and all, so it takes no filter.',
    )
  let damage: string | undefined
  await write(exportJsonl(file, (message) => (damage = message)))
  if (damage) throw new Refusal('storage', damage)
}

function planLines({ name, summary, known, ignored, remarks }: PlannedImport): string[] {
  const differences = known?.differences.map(({ label, was, now }) => `${label}: ${was} → ${now}`) ?? []
  const heading = !known
    ? `Adds ${name}: ${summary}`
    : differences.length > 0
      ? `${name} differs:`
      : `${name} is unchanged.`
  return [
    heading,
    ...[...differences, ...remarks, ...(ignored.length > 0 ? [`Ignored: ${ignored.join('; ')}`] : [])].map(
      (line) => `  ${line}`,
    ),
  ]
}

export interface ImportOptions {
  dryRun?: boolean
  skip?: string[]
}

async function importInto(file: string, source: string, { dryRun, skip = [] }: ImportOptions): Promise<void> {
  const size = statSync(source).size
  if (await isJsonlExport(source)) {
    if (dryRun) return print([`It is a whole campaign, and would become “${basename(file)}”.`])
    await importJsonl(
      source,
      file,
      (bytes) => process.stderr.isTTY && process.stderr.write(`${Math.round((100 * bytes) / size)}%\r`),
    )
    return print([`Imported the whole campaign into “${basename(file)}”. Every entry matched its hash.`])
  }
  const found = await readCharacterFile(source)
  await withCampaign(file, async (campaign) => {
    const { plan, head } = await campaign.read('storyteller', {}, ({ books, world, head }) => ({
      plan: planImport(books.games, world, found),
      head,
    }))
    const isSkipped = (label: string): boolean =>
      skip.some((name) => name.toLowerCase() === label.toLowerCase())
    const skipped = plan.flatMap(
      ({ known }) => known?.differences.filter(({ label }) => isSkipped(label)).map(({ key }) => key) ?? [],
    )
    const call = importCall(
      plan,
      basename(source).slice(0, 200),
      () => randomBytes(6).toString('hex'),
      skipped,
    )
    const reply = call && (await campaign.answer(JSON.stringify({ ...call, ifHead: head, preview: dryRun })))
    if (reply && !reply.ok) throw new Refusal(reply.error.code, reply.error.message)
    print([
      ...plan.flatMap(planLines),
      reply?.entry ? `Written as entry ${reply.entry}.` : 'Nothing was written.',
    ])
  })
}

export async function importFile(file: string, source: string, options: ImportOptions): Promise<void> {
  if (!statSync(source, { throwIfNoEntry: false })?.isFile())
    throw fileRefusal(source, 'does not exist, or is not a file')
  try {
    await importInto(file, source, options)
  } catch (error) {
    // What is wrong inside the source is a refusal of that file, not a wrong use of the command.
    throw error instanceof Refusal && error.code === 'input'
      ? new Refusal('storage', `“${basename(source)}” was not imported. ${error.message}`)
      : error
  }
}
