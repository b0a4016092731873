import { Damage } from '../store/file/faults'
import type { Connection } from '../store/file/connection'
import { openFile, openForSalvage } from '../store/file/file'
import { entryHash, originHash, sealOf, type StoredEntry } from '../store/log/hash'
import { Log } from '../store/log/log'

export const jsonlMark = 'spell-ledger'
export const jsonlVersion = 1

const line = (value: object): string => `${JSON.stringify(value)}\n`

/** The entries after one. Around a damaged page they are read singly, so that none before it is lost. */
async function pageAfter(connection: Connection, after: number): Promise<StoredEntry[] | undefined> {
  const read = (entries?: number): Promise<StoredEntry[]> =>
    connection.read(() => new Log(connection).page(after, entries))
  const unlessDamaged = (error: unknown): undefined => {
    if (!(error instanceof Damage)) throw error
  }
  return (await read().catch(unlessDamaged)) ?? read(1).catch(unlessDamaged)
}

/**
 * The whole log: a header, a line for each entry in its stored text, and a closing line with the seal.
 * Of a damaged file it gives the sound beginning, closed like any other, and says so through `onDamage`.
 */
export async function* exportJsonl(
  path: string,
  onDamage: (message: string) => void,
  onProgress?: (entries: number) => void,
): AsyncGenerator<string> {
  let cutShort = false
  const connection = await openFile(path).catch((error: unknown) => {
    if (!(error instanceof Damage)) throw error
    cutShort = true
    return openForSalvage(path)
  })
  try {
    const origin = await connection.read(() => new Log(connection).origin())
    yield line({ format: jsonlMark, version: jsonlVersion, campaign: origin })
    let [sound, hash] = [0, originHash(origin)]
    for (let isSound = true; isSound;) {
      const page = await pageAfter(connection, sound)
      if (page?.length === 0) break
      let text = ''
      for (const entry of page ?? []) {
        if (entry.number !== sound + 1 || !entryHash(hash, entry).equals(entry.hash)) break
        ;[sound, hash] = [entry.number, entry.hash]
        text += line({ ...entry, hash: hash.toString('hex') })
      }
      isSound = page?.at(-1)?.number === sound && hash === page.at(-1)?.hash
      cutShort ||= !isSound
      onProgress?.(sound)
      yield text
    }
    yield line({ seal: sealOf(sound, hash) })
    if (cutShort) onDamage(`The campaign is damaged. Its sound beginning was exported: ${sound} entries.`)
  } finally {
    await connection.close()
  }
}
