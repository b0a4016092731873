import { REST } from '@discordjs/rest'
import { WebSocketManager, WebSocketShardEvents, type SessionInfo } from '@discordjs/ws'
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  type APIInteraction,
  type GatewayIntentBits,
  type GatewayReadyDispatchData,
} from 'discord-api-types/v10'
import { inParts } from '@shared/table/recap/markup'
import { noMentions } from '../channel'
import { apiAddress } from '../credentials'
import { noNetwork, wrongToken, type Trouble } from '../troubles'
import { answerTo } from './answers'
import { slashCommands } from './commands'
import { completionsFor } from './completions'
import { requestOf } from './request'
import { Guest, type Table } from './table'

const mostChoices = 25
const longestChoice = 100

/** The bot's line to Discord: it hears each interaction on the gateway, and answers it for that user's eyes alone. */
export class Bot {
  trouble?: Trouble
  private readonly rest: REST
  private readonly gateway: WebSocketManager
  private session: SessionInfo | null = null

  constructor(
    token: string,
    private readonly channel: string,
    private readonly table: Table,
    private readonly onChange: () => void,
  ) {
    this.rest = new REST({ api: apiAddress() }).setToken(token)
    this.gateway = new WebSocketManager({
      token,
      rest: this.rest,
      // Interactions come without any intent.
      intents: 0 as GatewayIntentBits,
      shardCount: 1,
      // The library's own store is shared by the whole process.
      retrieveSessionInfo: () => this.session,
      updateSessionInfo: (_, session) => void (this.session = session),
    })
    this.gateway.on(WebSocketShardEvents.Dispatch, (event) => {
      // An interaction that was delivered twice, or too late, fails at its acknowledgement, and so does nothing.
      if (event.t === GatewayDispatchEvents.InteractionCreate) this.hear(event.d).catch(() => undefined)
    })
    this.gateway.on(WebSocketShardEvents.Ready, () => this.report(undefined))
    this.gateway.on(WebSocketShardEvents.Resumed, () => this.report(undefined))
    this.gateway.on(WebSocketShardEvents.SocketError, () => this.report(noNetwork))
    this.gateway.on(WebSocketShardEvents.Error, () => this.report(this.trouble ?? noNetwork))
    this.gateway.on(WebSocketShardEvents.Closed, (code) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) this.report(wrongToken)
    })
  }

  /** Connects, and tells Discord the commands. A channel outside any server gets them as the bot's own. */
  async start(server?: string): Promise<void> {
    const ready = new Promise<GatewayReadyDispatchData>((resolve) =>
      this.gateway.once(WebSocketShardEvents.Ready, resolve),
    )
    await this.gateway.connect()
    const { id } = (await ready).application
    const route = server ? Routes.applicationGuildCommands(id, server) : Routes.applicationCommands(id)
    await this.rest.put(route, { body: slashCommands })
  }

  async stop(): Promise<void> {
    await this.gateway.destroy()
    this.rest.clearHashSweeper()
    this.rest.clearHandlerSweeper()
  }

  private async hear(interaction: APIInteraction): Promise<void> {
    const request = requestOf(interaction)
    if (!request) return
    const { id, token, application_id: application } = interaction
    const acknowledge = (type: InteractionResponseType, data: object): Promise<unknown> =>
      this.rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data } })
    const guest = new Guest(this.table, request)
    const isHere = request.channel === this.channel

    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const offered = isHere ? await completionsFor(guest) : []
      const choices = offered.filter((text) => text.length <= longestChoice).slice(0, mostChoices)
      await acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, {
        choices: choices.map((value) => ({ name: value, value })),
      })
      return
    }

    const flags = MessageFlags.Ephemeral
    await acknowledge(InteractionResponseType.DeferredChannelMessageWithSource, { flags, ...noMentions })
    const answer = isHere ? await answerTo(guest) : [`This table plays in <#${this.channel}>.`]
    const [first, ...rest] = inParts(answer)
    const reply = Routes.webhookMessage(application, token, '@original')
    await this.rest.patch(reply, { auth: false, body: { content: first, ...noMentions } })
    for (const content of rest)
      await this.rest.post(Routes.webhook(application, token), {
        auth: false,
        body: { content, flags, ...noMentions },
      })
  }

  private report(trouble: Trouble | undefined): void {
    if (trouble === this.trouble) return
    this.trouble = trouble
    this.onChange()
  }
}
