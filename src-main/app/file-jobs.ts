import { basename, parse } from 'node:path'
import { attempt } from 'es-toolkit'
import filenamify from 'filenamify'
import type { AppCalls } from '@shared/app-calls'
import { Refusal } from '@shared/ledger/model/refusal'
import { checkCharacterFileSize, planFile } from '../exchange/characters'
import { bringIn, compareCopies } from '../exchange/copies/comparing-copies'
import { isCampaignFile, readOtherCopy, type OtherCopy } from '../exchange/copies/other-copy'
import { cancelledWords, writeExport, type ExportOrder } from '../exchange/export-job'
import { checkNight, saveText } from '../exchange/exporting'
import { importJsonl, isJsonlExport } from '../exchange/jsonl/jsonl-import'
import { partyTemplate } from '../exchange/party/party-table'
import { previewRecap } from '../exchange/recaps'
import { backupFolder, backupsOf } from '../store/file/backup-list'
import { checkBackupFolder, saveCopy } from '../store/file/backups'
import { freePath } from '../store/file/new-files'
import { markDamaged } from '../store/recovery/damage-mark'
import type { Campaign } from '../campaign/campaign'
import { viewOf } from '../campaign/replies'
import { startThread, type ThreadJob } from '../campaign/threads'
import { BinderFiles } from './binder-files'
import type { AppContext, Handlers } from './handlers'
import type { Recovery } from './recovery'
import { Upload } from './upload'

type FileCalls = Exclude<Extract<keyof AppCalls, `files.${string}`>, 'files.restore'>

/** A campaign this short is exported sooner than a thread can start. A longer one's garbage would swell the main heap. */
const mostEntriesWithoutThread = 1000

/** A window's exports, imports and copies. */
export class FileJobs {
  private upload?: Upload
  /** The other copy that is being compared, and the campaign that it was held against. */
  private comparing?: { campaign: Campaign; other: OtherCopy }
  private exporting?: ThreadJob<{ warning?: string }>
  private cancelled = false

  private readonly binder = new BinderFiles({
    campaign: () => this.context.campaign(),
    takeUpload: () => {
      const upload = this.uploaded()
      this.upload = undefined
      return upload
    },
    freeFolder: (name) => freePath(this.context.library.folder, name, ''),
    beginJob: () => {
      this.cancelled = false
      return (fraction) => this.report(fraction)
    },
    noticeChanges: () => this.context.noticeChanges(),
  })

  constructor(
    private readonly context: AppContext,
    private readonly recovery: Recovery,
  ) {}

  cancel(): void {
    this.cancelled = true
    this.exporting?.cancel()
  }

  close(): void {
    this.startAfresh()
    this.binder.close()
  }

  private startAfresh(): void {
    this.cancel()
    this.upload?.discard()
    this.upload = this.comparing = undefined
  }

  readonly handlers: Pick<Handlers, FileCalls> = {
    ...this.binder.handlers,
    'files.recap': async ({ format, ...order }) => {
      await checkNight(this.context.campaign(), 'players', order.filter)
      return previewRecap(this.context.campaign(), format, order)
    },
    'files.export': async ({ format, filter, ...options }) => {
      const campaign = this.context.campaign()
      const head = await campaign.read('storyteller', {}, (reader) => reader.head).catch(() => Infinity)
      if (campaign.store.change) throw campaign.store.change
      const source = campaign.store.path
      const destination = await this.destination(parse(source).name, format)
      if (!destination) return {}
      const order = { source, head, destination, replace: this.replaces, format, filter, options }
      return { path: destination, ...(await this.export(order)) }
    },
    'files.template': async () => {
      const path = await this.destination('Party template', 'csv')
      if (path) await saveText(path, [partyTemplate()], { replace: this.replaces })
      return { path }
    },
    'files.upload': async ({ offset, size, data }) => {
      if (offset === 0) this.startAfresh()
      const upload = (this.upload ??= new Upload())
      await upload.add(offset, data)
      const isCampaign = await isJsonlExport(upload.path)
      const isCopy = await isCampaignFile(upload.path)
      if (!isCampaign && !isCopy) checkCharacterFileSize(Math.max(size, upload.bytes))
      return { isCampaign, isCopy }
    },
    'files.otherCopy': async ({ name }) => {
      const campaign = this.context.campaign()
      const path = name === undefined ? this.recovery.savedVersion : this.uploaded().path
      if (!path) throw new Refusal('state', 'Choose a file first.')
      const file = name === undefined ? basename(path) : filenamify(name, { maxLength: 200 })
      const other = await readOtherCopy(campaign.store, path, file)
      this.close()
      this.comparing = { campaign, other }
      return {}
    },
    'files.compare': (choice) => compareCopies(this.context.campaign(), this.otherCopy(), choice),
    'files.take': async (choice, { window }) => {
      const parting = await bringIn(this.context.campaign(), this.otherCopy(), { ...choice, window })
      await this.context.noticeChanges()
      return parting
    },
    'files.characters': async () => (await planFile(this.context.campaign(), this.uploaded().path)).plan,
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
        trouble: backups.trouble ?? attempt<unknown, Error>(() => checkBackupFolder(store.path))[0]?.message,
      }
    },
    'files.copy': async () => {
      const { store } = this.context.campaign()
      const path = await this.destination(`${parse(store.path).name} copy`, 'campaign')
      // The empty read refuses if another file has been written over this one, so only the campaign on screen is copied.
      if (path) await store.read(() => undefined).then(() => saveCopy(store.connection, path))
      if (path && store.damage) markDamaged(path, store.damage.summary)
      return { path }
    },
    'files.reveal': ({ books }) =>
      this.context.dialogs?.showInFolder(
        (books && this.binder.booksFolder) || this.context.campaign().store.path,
      ) ?? {},
  }

  private uploaded(): Upload {
    if (this.upload) return this.upload
    throw new Refusal('state', 'Choose a file first.')
  }

  private otherCopy(): OtherCopy {
    if (this.comparing?.campaign === this.context.campaign()) return this.comparing.other
    throw new Refusal('state', 'Choose the other copy first.')
  }

  private report(fraction?: number): void {
    if (this.cancelled) throw new Refusal('state', cancelledWords)
    if (fraction !== undefined) this.context.notify({ kind: 'progress', fraction })
  }

  /** Without dialogs, a free name in the library folder. */
  private async destination(stem: string, extension: string): Promise<string | undefined> {
    const { library, dialogs } = this.context
    const suggested = freePath(library.folder, stem, extension)
    this.cancelled = false
    return dialogs ? dialogs.pickSave(suggested) : suggested
  }

  /** Whether an export may overwrite a file: only with a save dialog, which has asked the user first. */
  private get replaces(): boolean {
    return this.context.dialogs !== undefined
  }

  private async export(order: ExportOrder): Promise<{ warning?: string }> {
    if (order.head <= mostEntriesWithoutThread) return writeExport(order, (fraction) => this.report(fraction))
    this.exporting = startThread('export-worker', order, (fraction) =>
      this.context.notify({ kind: 'progress', fraction }),
    )
    return viewOf(await this.exporting.reply)
  }
}
