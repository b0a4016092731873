import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { registry, reads } from '@shared/contract'
import { correctionTypes } from '@shared/ledger/corrections/corrections'
import { breachesFound, emptySet, respellingsFollowed } from '@shared/ledger/model/entries'
import { pinned } from './pinned'

/** A call, what the clock and chance gave it, and its reply. */
export interface Exchange {
  call: any
  /** The player whose seat sent it. */
  seat?: string
  /** In Base64, a picture that was added just before the call. */
  picture?: string
  at: string
  faces: number[]
  ids: string[]
  reply: any
}

export const releasedFolder = 'test/fixtures/released'

export const filesOf = (folder: string) => ({
  campaign: join(folder, 'table.campaign'),
  jsonl: join(folder, 'table.jsonl'),
  transcript: join(folder, 'transcript.jsonl'),
})

export const linesOf = (path: string): any[] =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

/** Each transcript's replies are cut down to what is pinned. */
export const readReleases = () =>
  readdirSync(releasedFolder).map((name) => {
    const files = filesOf(join(releasedFolder, name))
    return {
      name,
      files,
      exported: linesOf(files.jsonl),
      transcript: (linesOf(files.transcript) as Exchange[]).map((recorded) => ({
        ...recorded,
        reply: pinned(recorded.call, recorded.reply),
      })),
    }
  })

export const callTypes = [...registry.rulebook.commands.keys(), ...correctionTypes.keys(), ...reads.keys()]
export const eventTypes = [...registry.rulebook.events.keys(), emptySet, breachesFound, respellingsFollowed]
