import type { Notice } from '@shared/app-calls'
import type { DiscordView } from '@shared/discord-view'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Campaign } from '../campaign/campaign'
import { takingTurns } from '../campaign/turns'
import { botOf, ownWebhookOf, tokenOf, type Credentials } from '../discord/credentials'
import { KeyFile, type KeyStore } from '../discord/key-file'
import type { Session } from '../discord/session'
import type { Handlers } from './handlers'

export interface DiscordHost {
  /** The settings folder. */
  home: string
  keyStore?: KeyStore
  notify(notice: Notice): void
}

const retryMilliseconds = 30_000

/** Loaded on demand, so that a table without Discord never pays for its libraries. */
const discordCode = (): Promise<typeof import('../discord/session')> => import('../discord/session')

/** The window's side of Discord: it connects the open campaign, and again whenever that campaign is opened. */
export class DiscordDesk {
  private campaign?: Campaign
  private credentials?: Credentials
  private session?: Session
  /** Why the credentials that were remembered do not connect. */
  private trouble?: string
  private retry?: NodeJS.Timeout
  private readonly inTurn = takingTurns()

  constructor(private readonly host: DiscordHost) {}

  readonly handlers: Pick<Handlers, Extract<keyof Handlers, `discord.${string}`>> = {
    'discord.show': () => this.view(),
    'discord.findBot': async ({ token }) => (await discordCode()).lookUpBot(tokenOf(token)),
    'discord.connect': ({ webhook, token = '', channel = '' }) =>
      this.change(async () => {
        const credentials = webhook === undefined ? botOf(token, channel) : ownWebhookOf(webhook)
        if (this.credentials) throw new Refusal('state', 'This campaign is connected. Disconnect it first.')
        await this.connect(credentials, { afresh: true })
        this.credentials = credentials
        this.keyFile().write(credentials)
      }),
    'discord.disconnect': () =>
      this.change(async () => {
        this.keyFile().remove()
        await this.stop()
      }),
    'discord.test': () =>
      this.connected()
        .sendTest()
        .then(() => this.view()),
    'discord.seat': ({ user, seat, agreed }) => {
      const { memory } = this.connected()
      if (agreed) memory.agree({ user, seat })
      else memory.unseat({ user, seat })
      this.changed()
      return this.view()
    },
    'discord.recap': ({ entry }) =>
      this.connected()
        .feed.postRecap(entry)
        .then(() => this.view()),
  }

  /** Leaves the last campaign's channel. The new one connects in the background, since play never waits for it. */
  async follow(campaign: Campaign | undefined): Promise<void> {
    this.campaign = campaign
    await this.stop()
    if (campaign) void this.reconnect(campaign)
  }

  private view(): DiscordView {
    const { credentials, session } = this
    return {
      mode: credentials && ('token' in credentials ? 'bot' : 'feed'),
      name: session?.name,
      trouble: session?.trouble?.message ?? this.trouble,
      behind: session?.feed.behind ?? 0,
      seats: session?.memory.seats ?? [],
      isRemembered: credentials !== undefined && this.keyFile().exists,
    }
  }

  private keyFile(): KeyFile {
    return new KeyFile(this.host.home, this.openCampaign().id, this.host.keyStore)
  }

  private openCampaign(): Campaign {
    if (this.campaign) return this.campaign
    throw new Refusal('state', 'No campaign is open.')
  }

  private connected(): Session {
    if (this.session) return this.session
    throw new Refusal('state', this.trouble ?? 'This campaign is not connected to Discord.')
  }

  private reconnect(campaign: Campaign): Promise<unknown> {
    return this.change(async () => {
      if (campaign !== this.campaign) return
      try {
        this.credentials ??= this.keyFile().read()
        if (this.credentials) await this.connect(this.credentials, { afresh: false })
      } catch (error) {
        if (campaign !== this.campaign) return
        this.trouble =
          error instanceof Refusal ? error.message : 'The key store did not give Discord’s key back.'
        if (this.credentials)
          this.retry = setTimeout(() => void this.reconnect(campaign), retryMilliseconds).unref()
      }
    })
  }

  private async connect(credentials: Credentials, { afresh }: { afresh: boolean }): Promise<void> {
    const campaign = this.openCampaign()
    const { Session } = await discordCode()
    const session = await Session.start(campaign, credentials, {
      home: this.host.home,
      afresh,
      onChange: this.changed,
      onSeatAsked: this.changed,
    })
    if (campaign !== this.campaign) {
      await session.stop()
      throw new Refusal('state', 'The campaign was closed before Discord answered.')
    }
    this.session = session
    this.trouble = undefined
  }

  private async stop(): Promise<void> {
    const { session } = this
    clearTimeout(this.retry)
    this.session = this.credentials = this.trouble = undefined
    await session?.stop()
  }

  /** Changes are made one at a time, and the window hears of each. */
  private change(work: () => Promise<void>): Promise<DiscordView> {
    return this.inTurn(() => work().then(() => this.view())).finally(() => this.changed())
  }

  private readonly changed = (): void => this.host.notify({ kind: 'discord' })
}
