import { EventEmitter } from 'node:events'
import { resolve } from 'node:path'
import { appCalls, type AppCalls, type AppView, type Notice } from '@shared/app-calls'
import type { Reply } from '@shared/contract'
import { fullName } from '@shared/full-name'
import type { Audience } from '@shared/ledger/input/fields'
import { readCall, validate, type RawCall } from '@shared/ledger/input/validation'
import { Refusal } from '@shared/ledger/model/refusal'
import { version } from '../../package.json'
import { Campaign, type Caller, type Environment } from '../campaign/campaign'
import { replying } from '../campaign/replies'
import type { KeyStore } from '../discord/key-file'
import { Seating } from '../seats/seating'
import { newestUndoable } from '../store/projections/lines/undoable'
import { takingTurns } from '../turns'
import { Audits } from './audits'
import { DiscordConnector } from './discord-connector'
import type { FileJobs } from './file-jobs'
import type { AppContext, Dialogs, Handlers } from './handlers'
import type { Library } from './library'
import { newCampaign } from './new-campaign'
import { Opened, type Occasion } from './opened'
import { Recovery } from './recovery'
import { startHandlers } from './start-screen'

const pollMilliseconds = 250

/** What the window and the browser share. It holds the one open campaign, and passes each call to whatever answers it. */
export class Application {
  /** The host's way of showing the players' view. */
  showPlayers?: () => Promise<{ url?: string }>
  /** The host's way of having its window save what is half typed. */
  beforeClosing?: () => Promise<void>
  readonly seating: Seating
  readonly recovery = new Recovery({
    campaign: () => this.opened?.campaign,
    open: (path, note) => this.open(path, note),
    refresh: () => this.notify({ kind: 'file' }),
  })
  /** Each audience is an event, so the players hear only what is addressed to them. */
  private readonly notices = new EventEmitter<Record<Audience, [Notice]>>().setMaxListeners(0)
  private readonly notify = (notice: Notice, to: Audience = 'storyteller'): void =>
    void this.notices.emit(to, notice)
  private readonly context: AppContext
  private readonly audits: Audits
  private readonly environment: Partial<Environment> = {
    warn: this.recovery.warn,
    isAttended: true,
    onWait: (job, fraction) => this.notify({ kind: 'wait', job, fraction }),
  }
  private readonly discord: DiscordConnector
  private readonly handlers: Omit<Handlers, keyof FileJobs['handlers']>
  private readonly poll = setInterval(() => void this.noticeChanges(), pollMilliseconds).unref()
  private opened?: Opened
  private readonly inTurn = { open: takingTurns(), notice: takingTurns() }
  private fileJobs?: FileJobs

  constructor(
    readonly library: Library,
    private readonly dialogs?: Dialogs,
    keyStore?: KeyStore,
  ) {
    this.context = {
      library,
      dialogs,
      campaign: () => this.campaign,
      open: (path) => this.open(path),
      noticeChanges: () => this.noticeChanges(),
      notify: this.notify,
    }
    this.audits = new Audits(this.context, this.recovery)
    this.discord = new DiscordConnector({ home: library.home, keyStore, notify: this.notify })
    this.seating = new Seating({
      home: library.home,
      campaign: () => this.campaign,
      answer: (json, caller) => this.answer(json, caller),
      onPlayersChange: (listener) => this.listen('players', listener),
      onPresence: () => this.notify({ kind: 'seats' }),
    })
    this.handlers = {
      'app.show': async () => {
        // A page that starts while its file opens should not show the Start screen first.
        await this.openingsDone()
        return { file: await this.recovery.condition(), ...this.view() }
      },
      'app.close': () => this.closeCampaign().then(() => this.view()),
      'app.players': () => this.showPlayers?.() ?? {},
      'app.undoable': async (_, { window = '' }) => {
        const { store } = this.campaign
        const since = this.opened?.arrival.head ?? 0
        return { entry: await store.read(() => newestUndoable(store.connection, window, since)) }
      },
      'app.cancel': () => {
        this.audits.cancel()
        this.fileJobs?.cancel()
        this.opened?.campaign.cancelCorrection()
        return {}
      },
      ...startHandlers({
        ...this.context,
        view: () => this.view(),
        create: async (path, calls) =>
          this.adopt(await newCampaign(path, calls, this.environment), { isNew: true }),
      }),
      ...this.audits.handlers,
      ...this.recovery.handlers,
      ...this.discord.handlers,
      ...this.seating.handlers,
    }
  }

  /** The open campaign's name, with what tells it from its namesakes. */
  get name(): string | undefined {
    return this.opened && fullName(this.opened)
  }

  get path(): string | undefined {
    return this.opened?.campaign.store.path
  }

  /** Returns the way to stop listening. */
  listen(audience: Audience, listener: (notice: Notice) => void): () => void {
    this.notices.on(audience, listener)
    return () => this.notices.off(audience, listener)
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
    return this.inTurn.open(async () => {
      const campaign = await Campaign.open(resolve(path), this.environment).catch((error: unknown) => {
        this.recovery.noteOpening(error)
        throw error
      })
      await this.adopt(campaign, { note })
    })
  }

  closeCampaign(): Promise<void> {
    return this.adopt(undefined)
  }

  async close(): Promise<void> {
    clearInterval(this.poll)
    this.notices.removeAllListeners()
    this.fileJobs?.close()
    await this.openingsDone()
    await this.closeCampaign()
  }

  private get campaign(): Campaign {
    if (this.opened) return this.opened.campaign
    throw new Refusal('state', 'No campaign is open.')
  }

  private openingsDone(): Promise<void> {
    return this.inTurn.open(async () => undefined)
  }

  /** The exporters and importers are loaded when they are first used. */
  private async files(): Promise<FileJobs> {
    const { FileJobs } = await import('./file-jobs')
    return (this.fileJobs ??= new FileJobs(this.context, this.recovery))
  }

  private async handle(call: RawCall, caller: Caller): Promise<unknown> {
    if (caller.audience === 'players') {
      if (call.type === 'app.show') return this.playersView(caller.seat)
      throw new Refusal('state', 'The players’ view is read-only.')
    }
    const type = call.type as keyof AppCalls
    const handlers = { ...this.handlers, ...(type.startsWith('files.') && (await this.files()).handlers) }
    // Each handler is typed against its own schema, but the lookup by name loses that pairing.
    const handler = handlers[type] as (fields: unknown, caller: Caller) => unknown
    return handler(validate(appCalls[type], call), caller)
  }

  private view(): AppView {
    return {
      audience: 'storyteller',
      path: this.path,
      which: this.opened?.which,
      arrival: this.opened?.arrival,
      recent: this.dialogs ? this.library.recent() : this.library.everything(),
      dialogs: !!this.dialogs,
      library: this.library.folder,
      version,
    }
  }

  /** The players learn whether a campaign is open, and nothing of this computer's files. */
  private playersView(seat?: string): AppView {
    return {
      audience: 'players',
      seat: seat === undefined ? undefined : { name: seat, campaign: this.campaign.id },
      path: this.opened && 'open',
      recent: [],
      dialogs: false,
      library: '',
      version,
    }
  }

  /** Makes this the open campaign, and closes the one before. */
  private async adopt(campaign: Campaign | undefined, occasion: Occasion = {}): Promise<void> {
    if (this.opened) await this.beforeClosing?.()
    const previous = this.opened
    if (campaign) campaign.backups.onTrouble = (message) => this.notify({ kind: 'trouble', message })
    const opened = campaign && (await Opened.of(campaign, this.library, occasion))
    // A link leads to one campaign.
    await this.seating.close()
    this.opened = opened
    this.recovery.noteOpening()
    this.audits.cancel()
    await this.discord.follow(campaign)
    await previous?.campaign.close()
    this.notify({ kind: 'opened' })
    this.notify({ kind: 'opened' }, 'players')
  }

  /**
   * Runs after this process's entries, and on a timer for those of others. Runs take turns: if the timer is the first to
   * see an entry, that entry's reply still waits until its notices have gone out.
   */
  private noticeChanges(): Promise<void> {
    return this.inTurn.notice(async () => {
      const { opened } = this
      const since = await opened?.catchUp()
      this.recovery.look()
      if (!opened || opened !== this.opened || since === undefined) return
      this.notify({ kind: 'changed' })
      if (this.notices.listenerCount('players') > 0 && (await opened.playersSeeChange(since)))
        this.notify({ kind: 'changed' }, 'players')
    })
  }
}
