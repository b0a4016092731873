import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { buildCampaign, checkFree } from '../../store/recovery/building'
import { jsonlMark } from './jsonl-export'
import { readJsonl, type OnProgress } from './jsonl-reading'

export async function isJsonlExport(path: string): Promise<boolean> {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${jsonlMark}"`).test(
    new TextDecoder().decode(await buffer(createReadStream(path, { end: 1000 }))),
  )
}

/** Makes a whole new campaign from a `jsonl` export, or none. */
export function importJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  return buildCampaign(path, readJsonl(source, onProgress))
}

/** Checks the name and every hash as an import would, and writes nothing. */
export async function checkJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  checkFree(path)
  const batches = readJsonl(source, onProgress)
  while (!(await batches.next()).done);
}
