import { resolve } from 'node:path'
import { lowerFirst } from 'es-toolkit'
import { registry, type Reply } from '@shared/contract'
import { appCalls, type AppCalls, type AppView, type Notice } from '@shared/app-calls'
import { fullName } from '@shared/full-name'
import type { Audience } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { readCall, validate, type RawCall } from '@shared/ledger/input/validation'
import { campaignName } from '@shared/table/campaign/campaign-state'
import { version } from '../../package.json'
import { Damage } from '../store/file/faults'
import { freePath } from '../store/file/new-files'
import { newestUndoable } from '../store/projections/undoable'
import { damageIn } from '../campaign/audit/audit'
import { startAudit, type AuditJob } from '../campaign/audit/audit-job'
import { Campaign, type Caller, type Environment } from '../campaign/campaign'
import type { KeyStore } from '../discord/key-file'
import { Seating } from '../seats/seating'
import { DiscordDesk } from './discord-desk'
import type { FileJobs } from './file-jobs'
import { newCampaign } from './new-campaign'
import type { Dialogs, Handlers } from './handlers'
import { replying } from '../campaign/replies'
import type { Library } from './library'
import { Recovery } from './recovery'

interface Opened {
  campaign: Campaign
  name: string
  head: number
  /** The head when it was opened. */
  firstHead: number
  isNew: boolean
  /** What tells it from another of the same name. */
  which?: string
  note?: string
}

const pollMilliseconds = 250

/** What the window and the browser share: the one open campaign, the library of others, and notices of change. */
export class Application {
  /** The host's way of showing the players' view. */
  showPlayers?: () => Promise<{ url?: string }>
  readonly recovery = new Recovery({
    campaign: () => this.opened?.campaign,
    open: (path, note) => this.open(path, note),
    refresh: () => this.notify({ kind: 'file' }),
  })
  private readonly environment: Partial<Environment> = {
    warn: this.recovery.warn,
    isAttended: true,
    onWait: (job, fraction) => this.notify({ kind: 'wait', job, fraction }),
  }
  /** The host's way of having its window save what is half typed. */
  beforeClosing?: () => Promise<void>
  readonly seating: Seating
  private opened?: Opened
  private opening: Promise<void> = Promise.resolve()
  private audit?: AuditJob
  private fileJobs?: FileJobs
  private readonly discord: DiscordDesk
  private readonly listeners = new Map<(notice: Notice) => void, Audience>()
  private readonly poll = setInterval(() => void this.noticeChanges(), pollMilliseconds).unref()

  constructor(
    readonly library: Library,
    private readonly dialogs?: Dialogs,
    keyStore?: KeyStore,
  ) {
    this.discord = new DiscordDesk({ home: library.home, keyStore, notify: (notice) => this.notify(notice) })
    this.seating = new Seating({
      home: library.home,
      campaignId: () => this.campaignId,
      answer: (json, caller) => this.answer(json, caller),
      onPlayersChange: (listener) => this.listen('players', listener),
      onPresence: () => this.notify({ kind: 'seats' }),
    })
  }

  /** The open campaign's name, with what tells it from its namesakes. */
  get name(): string | undefined {
    return this.opened && fullName(this.opened)
  }

  /** Returns the way to stop listening. */
  listen(audience: Audience, listener: (notice: Notice) => void): () => void {
    this.listeners.set(listener, audience)
    return () => this.listeners.delete(listener)
  }

  answer(json: string, caller: Caller): Promise<Reply> {
    return replying(async () => {
      const call = readCall(json)
      if (Object.hasOwn(appCalls, call.type)) return { ok: true, view: await this.handle(call, caller) }
      const reply = await this.campaign.call(call, caller)
      if (reply.entry === undefined) return reply
      if (caller.audience === 'storyteller') this.seating.giveWay()
      await this.noticeChanges()
      return reply
    })
  }

  /** Campaigns open in the order asked for. */
  open(path: string, note?: string): Promise<void> {
    const opening = this.opening.then(async () => {
      const campaign = await Campaign.open(resolve(path), this.environment).catch((error: unknown) => {
        this.recovery.noteOpening(error)
        throw error
      })
      await this.adopt(campaign, { note })
    })
    this.opening = opening.catch(() => undefined)
    return opening
  }

  async closeCampaign(): Promise<void> {
    await this.adopt(undefined)
  }

  async close(): Promise<void> {
    clearInterval(this.poll)
    this.listeners.clear()
    this.fileJobs?.close()
    await this.opening
    await this.closeCampaign()
  }

  private get campaign(): Campaign {
    if (this.opened) return this.opened.campaign
    throw new Refusal('state', 'No campaign is open.')
  }

  private get campaignId(): string {
    return this.campaign.store.log.origin().id
  }

  /** The exporters and importers are loaded when they are first used. */
  private async files(): Promise<FileJobs> {
    const { FileJobs } = await import('./file-jobs')
    return (this.fileJobs ??= new FileJobs({
      library: this.library,
      dialogs: this.dialogs,
      campaign: () => this.campaign,
      open: (path) => this.open(path),
      savedVersion: () => this.recovery.savedVersion,
      noticeChanges: () => this.noticeChanges(),
      notify: (notice) => this.notify(notice),
    }))
  }

  private async handle(call: RawCall, caller: Caller): Promise<unknown> {
    if (caller.audience === 'players') {
      if (call.type !== 'desk.show') throw new Refusal('state', 'The players’ view is read-only.')
      return {
        audience: 'players',
        seat: caller.seat === undefined ? undefined : { name: caller.seat, campaign: this.campaignId },
        path: this.opened && 'open',
        recent: [],
        dialogs: false,
        library: '',
        version,
      } satisfies AppView
    }
    const type = call.type as keyof AppCalls
    // Each handler is typed against its own schema above; the lookup by name loses that pairing.
    const handler = {
      ...this.handlers,
      ...(type.startsWith('files.') && (await this.files()).handlers),
      ...this.recovery.handlers,
      ...this.discord.handlers,
      ...this.seating.handlers,
    }[type] as (fields: unknown, caller: Caller) => unknown
    return handler(validate(appCalls[type], call), caller)
  }

  private readonly handlers: Omit<
    Handlers,
    | keyof FileJobs['handlers']
    | keyof Recovery['handlers']
    | keyof DiscordDesk['handlers']
    | keyof Seating['handlers']
  > = {
    'desk.show': async () => {
      // A page that starts while its file opens should not show the Start screen first.
      await this.opening
      return { file: await this.recovery.standing(), ...this.view() }
    },
    'desk.ruleSets': () =>
      registry.games.flatMap(({ name: game, switches }) =>
        Object.entries(switches).flatMap(([key, rule]) =>
          rule.control === 'choice' && rule.ruleSet ? { game, key, rule } : [],
        ),
      ),
    'desk.new': async ({ name, calls }) => {
      const suggested = freePath(this.library.folder, name, 'campaign')
      const path = this.dialogs ? await this.dialogs.pickSave(suggested) : suggested
      if (path) await this.adopt(await newCampaign(path, calls.values(), this.environment), { isNew: true })
      return { made: path !== undefined }
    },
    'desk.sample': async (fields) => {
      const game = registry.games.find(({ name }) => name === fields.game)
      if (!game) throw new Refusal('input', `There is no game “${fields.game}”.`, 'game')
      await this.adopt(
        await newCampaign(
          freePath(this.library.folder, `${game.title} sample`, 'campaign'),
          game.sample(),
          this.environment,
        ),
        {
          isNew: true,
        },
      )
      return this.view()
    },
    'desk.open': async (fields) => {
      const path = fields.path ?? (await this.dialogs?.pickOpen(this.library.folder))
      // A page may name only a file that it was offered.
      if (fields.path && !this.view().recent.some((item) => item.path === fields.path)) {
        throw new Refusal('state', 'That campaign is neither recent nor in the library folder.', 'path')
      }
      if (path) await this.open(path)
      return this.view()
    },
    'desk.close': () => this.closeCampaign().then(() => this.view()),
    'desk.forget': ({ path }) => {
      this.library.forget(path)
      return this.view()
    },
    'desk.players': () => this.showPlayers?.() ?? {},
    'desk.undoable': async (_, { window = '' }) => {
      const { store } = this.campaign
      return {
        entry: await store.read(() => newestUndoable(store.connection, window, this.opened?.firstHead ?? 0)),
      }
    },
    'desk.audit': async (fields) => {
      this.audit?.cancel()
      const { store } = this.campaign
      this.audit = startAudit({ path: store.path, ...fields }, (fraction) =>
        this.notify({ kind: 'progress', fraction }),
      )
      const reply = await this.audit.reply
      if (!reply.ok) throw new Refusal(reply.error.code, reply.error.message, reply.error.field)
      const broken = damageIn(reply.view)
      // Another campaign may be open by now.
      if (broken) store.damage = new Damage(store.path, lowerFirst(broken.message.replace(/\.$/, '')))
      this.recovery.look()
      if (reply.view.rebuilt) this.notify({ kind: 'changed' })
      return reply.view
    },
    'desk.cancel': () => {
      this.audit?.cancel()
      this.fileJobs?.cancel()
      this.opened?.campaign.cancelCorrection()
      return {}
    },
  }

  private view(): AppView {
    const recent = this.dialogs ? this.library.recent() : this.library.everything()
    return {
      audience: 'storyteller',
      path: this.opened?.campaign.store.path,
      which: this.opened?.which,
      arrival: this.opened && {
        head: this.opened.firstHead,
        isNew: this.opened.isNew,
        note: this.opened.note,
      },
      recent,
      dialogs: !!this.dialogs,
      library: this.library.folder,
      version,
    }
  }

  private async adopt(
    campaign: Campaign | undefined,
    { isNew = false, note }: { isNew?: boolean; note?: string } = {},
  ): Promise<void> {
    if (this.opened) await this.beforeClosing?.()
    const previous = this.opened
    if (campaign) campaign.backups.onTrouble = (message) => this.notify({ kind: 'trouble', message })
    const now = campaign && (await standingOf(campaign))
    await campaign?.store.keepSinceBackup()
    const which = campaign && now && this.library.noteOpened(campaign.store.path, now.name)
    // A link leads to one campaign.
    await this.seating.close()
    this.opened = campaign && now && { campaign, ...now, firstHead: now.head, isNew, which, note }
    this.recovery.noteOpening()
    this.audit?.cancel()
    await this.discord.follow(campaign)
    await previous?.campaign.close()
    this.notify({ kind: 'opened' })
    this.notify({ kind: 'opened' }, 'players')
  }

  /** Runs after this process's entries, and on a timer for those of others. A file that cannot be read is reported by the next call. */
  private async noticeChanges(): Promise<void> {
    const { opened } = this
    const now = opened && (await standingOf(opened.campaign).catch(() => undefined))
    this.recovery.look()
    if (!opened || !now || now.head === opened.head || opened !== this.opened) return
    if (now.name !== opened.name) opened.which = this.library.noteOpened(opened.campaign.store.path, now.name)
    const since = opened.head
    Object.assign(opened, now)
    this.notify({ kind: 'changed' })
    const isWatched = [...this.listeners.values()].includes('players')
    if (isWatched && (await playersSeeChange(opened.campaign, since)))
      this.notify({ kind: 'changed' }, 'players')
  }

  private notify(notice: Notice, to: Audience = 'storyteller'): void {
    for (const [listener, audience] of this.listeners) if (audience === to) listener(notice)
  }
}

/** Even an empty notice would tell the players that something was done in secret. After a far correction, it is not worked out. */
function playersSeeChange(campaign: Campaign, since: number): Promise<boolean> {
  const changes = campaign.read('players', {}, (reader) => reader.changes(since, { limit: 100 }))
  return changes.then(
    ({ entries, next }) => entries.length > 0 || next !== undefined,
    () => true,
  )
}

function standingOf(campaign: Campaign): Promise<{ name: string; head: number }> {
  return campaign.read('storyteller', {}, ({ world, stem, head }) => ({
    name: campaignName(world, stem),
    head,
  }))
}
