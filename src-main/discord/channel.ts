import { createHash } from 'node:crypto'
import { DiscordAPIError, REST, type RequestData, type RouteLike } from '@discordjs/rest'
import { MessageFlags, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10'
import { apiAddress, webhookAddress, type Credentials } from './credentials'
import type { Message } from './feed/messages'

/** Whatever a message says, it pings nobody. */
export const noMentions = { allowed_mentions: { parse: [] } }

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 25)

/** The table's channel, reached by its webhook or by the bot. */
export class Channel {
  /** Tells one channel from another, and gives no secret away. */
  readonly key: string
  readonly isBot: boolean
  private readonly rest: REST
  private readonly route: RouteLike
  private readonly options: RequestData

  constructor(credentials: Credentials) {
    // A wait is left to the feed, which then reads the entry again: it may have been undone meanwhile.
    const impatient = { rejectOnRateLimit: () => true, retries: 0 }
    this.isBot = 'token' in credentials
    if ('token' in credentials) {
      this.rest = new REST({ ...impatient, api: apiAddress() }).setToken(credentials.token)
      this.route = Routes.channel(credentials.channel)
      this.options = {}
    } else {
      const { origin, pathname, searchParams } = webhookAddress(credentials.webhook)
      this.rest = new REST({ ...impatient, api: origin })
      this.route = pathname.replace(/\/$/, '') as RouteLike
      this.options = { auth: false, versioned: false, query: searchParams }
    }
    this.key = digest(`${this.route}?${this.options.query ?? ''}`)
  }

  async describe(): Promise<{ name: string; server?: string }> {
    const found = (await this.rest.get(this.route, this.options)) as { name?: string; guild_id?: string }
    return { name: `${this.isBot ? '#' : ''}${found.name ?? 'Discord'}`, server: found.guild_id }
  }

  /** Returns the message's id. `sending` names the attempt: Discord shows a bot's message once, however often that is retried. */
  async post(message: Message, sending: string): Promise<string> {
    const body = { ...this.bodyOf(message), flags: MessageFlags.SuppressEmbeds }
    const query = new URLSearchParams([...(this.options.query ?? []), ['wait', 'true']])
    const posted = await (this.isBot
      ? this.rest.post(`${this.route}/messages`, {
          body: { ...body, nonce: digest(sending), enforce_nonce: true },
        })
      : this.rest.post(this.route, { ...this.options, query, body }))
    return (posted as { id: string }).id
  }

  async edit(id: string, message: Message): Promise<void> {
    const request = { ...this.options, body: this.bodyOf(message) }
    await this.rest.patch(`${this.route}/messages/${id}`, request).catch(unlessGone)
  }

  async remove(id: string): Promise<void> {
    await this.rest.delete(`${this.route}/messages/${id}`, this.options).catch(unlessGone)
  }

  close(): void {
    this.rest.clearHashSweeper()
    this.rest.clearHandlerSweeper()
  }

  /** A webhook's buttons would reach nobody. */
  private bodyOf({ content, components = [] }: Message): object {
    return { content, ...noMentions, ...(this.isBot && { components }) }
  }
}

/** Someone in the channel may have deleted the message by hand. */
function unlessGone(error: unknown): void {
  if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage)) throw error
}
