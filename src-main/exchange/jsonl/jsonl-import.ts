import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { buildCampaign, checkFree } from '../../store/recovery/building'
import type { Batch } from '../../store/recovery/salvage'
import { jsonlMark } from './jsonl-export'
import { readJsonl } from './jsonl-reading'

type OnProgress = (bytes: number) => void

export async function isJsonlExport(path: string): Promise<boolean> {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${jsonlMark}"`).test(
    new TextDecoder().decode(await buffer(createReadStream(path, { end: 1000 }))),
  )
}

async function* reporting(source: string, onProgress?: OnProgress): AsyncGenerator<Batch> {
  for await (const batch of readJsonl(source)) {
    onProgress?.(batch.bytes)
    yield batch
  }
}

/** Makes a whole new campaign from a `jsonl` export, or none. Throw from `onProgress` to cancel. */
export function importJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  return buildCampaign(path, reporting(source, onProgress))
}

/** Checks the name and every hash as an import would, and writes nothing. */
export async function checkJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  checkFree(path)
  for await (const { bytes } of readJsonl(source)) onProgress?.(bytes)
}
