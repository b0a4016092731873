import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join, parse } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'
import { attempt } from 'es-toolkit'
import type { ListedCampaign } from '@shared/app-calls'
import { renameSync } from '../store/file/renaming'
import { isRecovered } from '../store/recovery/recovered-name'
import { settingsFolder } from './settings-folder'

const mostRecent = 12

const settingsSchema = z.object({
  recent: z.array(z.object({ path: z.string(), name: z.string(), openedAt: z.string() })).catch([]),
})
type Settings = z.infer<typeof settingsSchema>

/** What is remembered between launches, and the folder where new campaigns go. */
export class Library {
  readonly folder: string
  private readonly file: string

  constructor(
    folder = join(envPaths('spell-ledger', { suffix: '' }).data, 'campaigns'),
    readonly home = settingsFolder(),
  ) {
    this.folder = process.env.SPELL_LEDGER_HOME ? join(home, 'campaigns') : folder
    this.file = join(home, 'settings.json')
  }

  /** These are conveniences: settings that cannot be read or written are no reason to keep a table waiting. */
  private get settings(): Settings {
    try {
      return settingsSchema.parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      return { recent: [] }
    }
  }

  private remember(change: Partial<Settings>): void {
    try {
      mkdirSync(this.home, { recursive: true })
      writeFileSync(`${this.file}.new`, JSON.stringify({ ...this.settings, ...change }, null, 2))
      renameSync(`${this.file}.new`, this.file)
    } catch (error) {
      console.error(`The settings were not saved: ${(error as Error).message}`)
    }
  }

  /** Returns what tells it from other campaigns of its name, if anything is needed. */
  noteOpened(path: string, name: string): string | undefined {
    const others = this.settings.recent.filter((item) => item.path !== path)
    const recent = [{ path, name, openedAt: new Date().toISOString() }, ...others].slice(0, mostRecent)
    this.remember({ recent })
    return toldApart(recent)[0]?.which
  }

  forget(path: string): void {
    this.remember({ recent: this.settings.recent.filter((item) => item.path !== path) })
  }

  recent(): ListedCampaign[] {
    return toldApart(this.settings.recent).map((item) => ({ ...item, missing: !existsSync(item.path) }))
  }

  /** The recent campaigns, then the rest of the library folder. */
  everything(): ListedCampaign[] {
    const recent = this.recent()
    const files = existsSync(this.folder)
      ? readdirSync(this.folder).filter((file) => file.endsWith('.campaign'))
      : []
    const rest = files
      .map((file) => join(this.folder, file))
      .filter((path) => !recent.some((item) => item.path === path))
      .flatMap((path) => {
        // A link may lead nowhere, and a sync client may have just taken the file away.
        const [, stats] = attempt(() => statSync(path))
        return stats
          ? { path, name: parse(path).name, openedAt: stats.mtime.toISOString(), missing: false }
          : []
      })
    return [...recent, ...rest]
  }
}

/** Where campaigns share a name, each is told apart by its file's name, or else by its folder's. */
function toldApart<Item extends { path: string; name: string }>(
  items: Item[],
): (Item & { which?: string })[] {
  return items.map((item) => {
    const { name: stem, dir } = parse(item.path)
    const namesakes = items.filter(({ name, path }) => name === item.name && path !== item.path)
    if (namesakes.some(({ path }) => parse(path).name === stem))
      return { ...item, which: `in ${basename(dir)}` }
    if (stem === item.name || (namesakes.length === 0 && !isRecovered(item.path))) return item
    return { ...item, which: stem.startsWith(`${item.name} `) ? stem.slice(item.name.length + 1) : stem }
  })
}
