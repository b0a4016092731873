import { readFile, stat } from 'node:fs/promises'
import { isPlainObject } from 'es-toolkit'
import { registry } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Imported } from '@shared/table/import/importers'
import { readPartyTable } from './party-table'

export function checkCharacterFileSize(bytes: number): void {
  if (bytes > limits.characterFileBytes)
    throw new Refusal('input', `A character file is past the limit of ${limits.characterFileBytes / 1e6} MB.`)
}

function readActor(json: unknown): Imported {
  const importers = registry.games.flatMap((game) => game.importers ?? [])
  for (const importer of isPlainObject(json) ? importers : []) {
    const imported = importer(json as Record<string, unknown>)
    if (imported) return imported
  }
  throw new Refusal(
    'input',
    'This JSON is neither a Foundry VTT actor of World of Darkness or Exalted, nor a Lot-Casting Atemi character.',
  )
}

/** The characters in a file, known by its content rather than its name. */
export function readCharacters(bytes: Uint8Array): Imported[] {
  let text: string
  let json: unknown
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('input', 'The file is not UTF-8 text. From a spreadsheet, save it as “CSV UTF-8”.')
  }
  try {
    json = /^\s*(\{|\[\s*[[{\]])/.test(text) ? JSON.parse(text) : undefined
  } catch (error) {
    throw new Refusal('input', `The file is not whole JSON: ${(error as Error).message}.`)
  }
  const found =
    json === undefined ? readPartyTable(text) : (Array.isArray(json) ? json : [json]).map(readActor)
  if (found.length === 0) throw new Refusal('input', 'The file lists no characters.')
  if (found.length > limits.listItems)
    throw new Refusal('input', `The file is past the limit of ${limits.listItems} characters.`)
  return found
}

export async function readCharacterFile(path: string): Promise<Imported[]> {
  checkCharacterFileSize((await stat(path)).size)
  return readCharacters(await readFile(path))
}
