import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { extname, join, parse } from 'node:path'
import type { AppCalls, Notice } from '@shared/app-calls'
import { Refusal } from '@shared/ledger/model/refusal'
import { planImport } from '@shared/table/import/import-plan'
import { inParts } from '@shared/table/history/recap'
import { checkCharacterFileSize, readCharacterFile } from '../exchange/characters'
import { exportLines, recapOf, saveText } from '../exchange/exporting'
import { exportJsonl } from '../exchange/jsonl-export'
import { importJsonl, isJsonlExport } from '../exchange/jsonl-import'
import { partyTemplate } from '../exchange/party-table'
import { backupFolder, backupsOf, saveCopy } from '../store/file/backups'
import { openFile } from '../store/file/file'
import type { Campaign } from '../campaign/campaign'
import type { Dialogs, Handlers } from './handlers'
import { freePath, type Library } from './library'
import { withSmallHeap } from './small-heap'
import { Upload } from './upload'

/** What the file jobs need of the application. */
interface FileJobContext {
  library: Library
  dialogs?: Dialogs
  campaign(): Campaign
  open(path: string): Promise<void>
  notify(notice: Notice): void
}

type FileCalls = Extract<keyof AppCalls, `files.${string}`>

const mostPreviewed = 2000

/** A window's exports, imports and backups. */
export class FileJobs {
  private upload?: Upload
  private cancelled = false

  constructor(private readonly context: FileJobContext) {}

  cancel(): void {
    this.cancelled = true
  }

  close(): void {
    this.cancel()
    this.upload?.discard()
    this.upload = undefined
  }

  readonly handlers: Pick<Handlers, FileCalls> = {
    'files.recap': async ({ format, filter }) => {
      const blocks: string[] = []
      for await (const block of recapOf(this.context.campaign(), format, filter)) {
        if (blocks.length === mostPreviewed) return { parts: [blocks.join('\n')], cut: true }
        blocks.push(block)
      }
      return { parts: format === 'md' ? inParts(blocks) : [blocks.join('\n')], cut: false }
    },
    'files.export': async ({ format, filter }) => {
      const campaign = this.context.campaign()
      const head = await campaign.read('storyteller', {}, (reader) => reader.head).catch(() => Infinity)
      let warning: string | undefined
      const path = await this.save(parse(campaign.store.path).name, format, () =>
        format === 'jsonl'
          ? exportJsonl(
              campaign.store.path,
              (message) => (warning = message),
              (entries) => this.report(entries / head),
            )
          : exportLines(campaign, format, filter),
      )
      return { path, warning }
    },
    'files.template': async () => ({
      path: await this.save('Party template', 'csv', () => [partyTemplate()]),
    }),
    'files.upload': async ({ offset, size, data }) => {
      if (offset === 0) this.close()
      const upload = (this.upload ??= new Upload())
      await upload.add(offset, data)
      const isCampaign = await isJsonlExport(upload.path)
      if (!isCampaign) checkCharacterFileSize(Math.max(size, upload.bytes))
      return { isCampaign }
    },
    'files.characters': async () => {
      const found = await readCharacterFile(this.uploaded().path)
      return this.context
        .campaign()
        .read('storyteller', {}, ({ registry, world }) => planImport(registry.games, world, found))
    },
    'files.campaign': async ({ name }) => {
      const { path: source, bytes } = this.uploaded()
      const path = await this.destination(parse(name).name, 'campaign')
      if (!path) return {}
      await importJsonl(source, path, (read) => this.report(read / bytes))
      this.close()
      await this.context.open(path)
      return { path }
    },
    'files.show': () => {
      const { store, backups } = this.context.campaign()
      return {
        path: store.path,
        folder: backupFolder(store.path),
        backups: backupsOf(store.path),
        trouble: backups.trouble,
      }
    },
    'files.copy': async () => {
      const { store } = this.context.campaign()
      const path = await this.destination(`${parse(store.path).name} copy`, 'campaign')
      if (path) await saveCopy(store.connection, path)
      return { path }
    },
    'files.reveal': () => this.context.dialogs?.showInFolder(this.context.campaign().store.path) ?? {},
    'files.restore': async ({ file }) => {
      const { path: present } = this.context.campaign().store
      const backup = backupsOf(present).find((candidate) => candidate.file === file)
      if (!backup) throw new Refusal('state', 'That backup is no longer there.', 'file')
      const path = freePath(
        parse(present).dir,
        `${parse(present).name} as of ${backup.at.slice(0, 10)}`,
        'campaign',
      )
      const source = await openFile(join(backupFolder(present), backup.file))
      await saveCopy(source, path).finally(() => source.close())
      await this.context.open(path)
      return { path }
    },
  }

  private uploaded(): Upload {
    if (this.upload) return this.upload
    throw new Refusal('state', 'Choose a file first.')
  }

  private checkWanted(): void {
    if (this.cancelled) throw new Refusal('state', 'It was cancelled, and nothing was written.')
  }

  private async *untilCancelled(text: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
    for await (const piece of text) {
      this.checkWanted()
      yield piece
    }
  }

  private report(fraction: number): void {
    this.checkWanted()
    this.context.notify({ kind: 'progress', fraction })
  }

  /** Without dialogs, a free name in the library folder. */
  private async destination(stem: string, extension: string): Promise<string | undefined> {
    const { library, dialogs } = this.context
    const suggested = freePath(library.folder, stem, extension)
    this.cancelled = false
    return dialogs ? dialogs.pickSave(suggested) : suggested
  }

  private async save(
    stem: string,
    extension: string,
    text: () => AsyncIterable<string> | Iterable<string>,
  ): Promise<string | undefined> {
    const path = await this.destination(stem, extension)
    // The dialog has asked before replacing an earlier export. A campaign is never replaced.
    if (path && existsSync(path) && extname(path) !== '.campaign') await rm(path)
    if (path) await withSmallHeap(() => saveText(path, this.untilCancelled(text())))
    return path
  }
}
