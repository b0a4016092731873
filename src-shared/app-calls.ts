import { z } from 'zod'
import { entryNumber, list, name, text, type Audience } from './ledger/input/fields'
import { discordCalls, type DiscordViews } from './discord-view'
import type { SeatingView } from './seat-links'
import type { AuditReport } from './table/readers/audit/audit-report'
import type { Switch } from './table/base/campaign/switches'
import type { Parting } from './table/readers/import/parting'
import type { PlannedImport } from './table/features/imports/planning/import-plan'
import type { PlannedPages } from './table/readers/import/planned-pages'
import { lineFilter } from './table/base/declaring/reader'
import { recapFormats } from './table/readers/recap/markup'
import type { RecapView } from './table/readers/recap/story'

const recapOrder = {
  filter: z.object(lineFilter),
  recap: z.enum(['story', 'log']).optional(),
  opening: text.optional(),
}
const choice = z.object({ take: z.array(entryNumber).optional(), ifHead: z.int().optional() })

export const seatingCalls = {
  'app.seats': z.object({}),
  'app.openSeats': z.object({ address: z.ipv4().optional() }),
  'app.closeSeats': z.object({}),
  /** Without a seat, the link that only watches. */
  'app.replaceLink': z.object({ seat: text.optional() }),
}

/** The calls that a window makes to its host rather than to a campaign. Scripts have the command line instead. */
export const appCalls = {
  'app.show': z.object({}),
  'app.ruleSets': z.object({}),
  'app.new': z.object({ name, calls: list(z.looseObject({ type: z.string() })) }),
  'app.sample': z.object({ game: name }),
  'app.open': z.object({ path: text.optional() }),
  'app.close': z.object({}),
  'app.forget': z.object({ path: text }),
  'app.players': z.object({}),
  'app.undoable': z.object({}),
  'app.audit': z.object({ seal: text.optional(), rebuild: z.boolean().optional() }),
  'app.cancel': z.object({}),
  'files.recap': z.object({ format: z.enum(recapFormats), ...recapOrder }),
  'files.export': z.object({
    format: z.enum(['jsonl', 'csv', ...recapFormats]),
    ...recapOrder,
  }),
  'files.template': z.object({}),
  'files.upload': z.object({ offset: z.int(), size: z.int(), data: z.string() }),
  'files.characters': z.object({}),
  'files.campaign': z.object({ name: text }),
  /** The file that was sent, as a picture. */
  'files.picture': z.object({ name: text }),
  /** Begins an import of Markdown files, with the size of each file by its path. */
  'files.folder': z.object({ name: text, sizes: z.record(text, z.int()) }),
  /** The file that was sent is this one of the folder's. */
  'files.keep': z.object({ path: text }),
  'files.wanted': z.object({}),
  'files.pages': z.object({ write: z.boolean().optional(), ifHead: z.int().optional() }),
  'files.vault': z.object({ players: z.boolean().optional() }),
  'files.books': z.object({}),
  'files.show': z.object({}),
  'files.copy': z.object({}),
  /** The campaign's file, or the folder of books that was last saved. */
  'files.reveal': z.object({ books: z.boolean().optional() }),
  'files.restore': z.object({ file: text, of: text.optional() }),
  /** The file that was sent, or without a name this machine's saved version. */
  'files.otherCopy': z.object({ name: text.optional() }),
  'files.compare': choice,
  'files.take': choice,
  'recovery.salvage': z.object({ of: text }),
  'recovery.saveVersion': z.object({ open: z.boolean().optional() }),
  'recovery.dismiss': z.object({}),
  ...discordCalls,
  ...seatingCalls,
}

export interface ListedCampaign {
  path: string
  name: string
  /** What tells it from another of the same name, or from the campaign that it was recovered from. */
  which?: string
  openedAt: string
  missing: boolean
}

export interface Backup {
  file: string
  /** In local time. */
  at: string
  reason: 'night' | 'daily' | 'migration'
  entries: number
}

/** A campaign that is damaged or cannot be read, and what could stand in for it. */
export interface UnusableFile {
  path: string
  message: string
  backups: Backup[]
  canSalvage: boolean
}

export interface FileCondition {
  /** The latest file that was asked for, if it did not open. */
  unopened?: UnusableFile
  /** The open file, if damage has been found in it. */
  damaged?: UnusableFile
  /** Set if the open file has been moved or replaced. `lacksOurs` is false if what has its name holds every entry. */
  changed?: { message: string; lacksOurs: boolean; savedAs?: string }
  /** Each warning is reported only once. */
  warnings: string[]
}

/** It has no path where the dialog was cancelled. */
interface Saved {
  path?: string
}

/** The seat and campaign that a phone's link is for. The page uses them to keep each link's unsent entry apart. */
export interface SeatIdentity {
  name: string
  campaign: string
}

export interface AppView {
  /** The open campaign's file. */
  path?: string
  which?: string
  file?: FileCondition
  audience: Audience
  seat?: SeatIdentity
  /** The newest entry when the campaign was opened, whether it was made just then, and what to say of a recovered file. */
  arrival?: { head: number; isNew: boolean; note?: string }
  recent: ListedCampaign[]
  /** Whether the host has native file dialogs. A browser has not, and lists the library folder instead. */
  dialogs: boolean
  library: string
  version: string
}

export interface AppViews
  extends Record<Exclude<keyof typeof appCalls, keyof DiscordViews>, unknown>, DiscordViews {
  'app.show': AppView
  'app.ruleSets': { game: string; key: string; rule: Switch }[]
  /** Not made where the save dialog was cancelled. */
  'app.new': { made: boolean }
  'app.sample': AppView
  'app.open': AppView
  'app.close': AppView
  'app.forget': AppView
  /** A browser is given an address to open. The desktop opens the window itself. */
  'app.players': { url?: string }
  'app.seats': SeatingView
  'app.undoable': { entry?: number }
  'app.audit': AuditReport
  'files.recap': RecapView
  'files.export': Saved & { warning?: string }
  'files.template': Saved
  'files.upload': { isCampaign: boolean; isCopy: boolean }
  'files.characters': PlannedImport[]
  'files.campaign': Saved
  'files.picture': { picture: string }
  /** The paths of the pictures that the folder's Markdown files embed. */
  'files.wanted': string[]
  'files.pages': PlannedPages
  'files.vault': Saved
  'files.books': Saved
  'files.show': { path: string; folder: string; backups: Backup[]; trouble?: string }
  'files.copy': Saved
  'files.restore': Saved
  'files.compare': Parting
  'files.take': Parting
  'recovery.salvage': Saved
  'recovery.saveVersion': Saved
}

export type AppCalls = {
  [Type in keyof typeof appCalls]: { fields: z.input<(typeof appCalls)[Type]>; view: AppViews[Type] }
}

export type MenuChoice = 'new' | 'undo' | 'redo' | 'keys' | 'export' | 'import' | 'files'

/** Something that keeps the table waiting. Without a fraction, it is over. */
export interface Wait {
  job: 'correction' | 'upgrade'
  fraction?: number
}

/** What a host tells its windows. A notice says only that something happened: the window then reads what it may. */
export type Notice =
  | { kind: 'opened' }
  | { kind: 'changed' }
  | { kind: 'file' }
  | { kind: 'trouble'; message: string }
  | { kind: 'discord' }
  | { kind: 'seats' }
  | ({ kind: 'wait' } & Wait)
  | { kind: 'progress'; fraction: number }
  | { kind: 'menu'; choice: MenuChoice }

/**
 * All that the renderer knows of its host. Calls and replies travel as JSON: nothing reactive or unclonable crosses,
 * and Electron's bridge passes one text many times faster than it copies a page of objects.
 */
export interface Port {
  send(json: string, window: string): Promise<string>
  listen(listener: (notice: Notice) => void): void
}
