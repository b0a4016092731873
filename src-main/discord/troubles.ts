import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest'
import { RESTJSONErrorCodes as Codes } from 'discord-api-types/v10'
import { Refusal } from '@shared/ledger/model/refusal'

/** What went wrong with a request, in words that quote no address or token, and what to do about it. */
export interface Trouble {
  message: string
  /** `stop` where trying again cannot help, and `skip` where only this message is at fault. */
  remedy: 'retry' | 'skip' | 'stop'
}

export const wrongToken: Trouble = {
  message: 'Discord does not accept the bot’s token. Reset it on the bot’s page, and paste the new one.',
  remedy: 'stop',
}

export const noNetwork: Trouble = {
  message: 'Discord cannot be reached. Check this computer’s network connection.',
  remedy: 'retry',
}

const lacksPermission: Trouble = {
  message:
    'The bot lacks a permission. Invite it to the server, and give it View Channel and Send Messages in the channel.',
  remedy: 'retry',
}

const byCode: Record<string, Trouble> = {
  [Codes.UnknownWebhook]: {
    message: 'That webhook has been deleted. Make a new one in the channel’s settings, under Integrations.',
    remedy: 'stop',
  },
  [Codes.InvalidWebhookToken]: {
    message: 'Discord does not accept the end of that webhook’s address. Copy the whole address again.',
    remedy: 'stop',
  },
  [Codes.UnknownChannel]: {
    message: 'Discord has no such channel. It may have been deleted.',
    remedy: 'stop',
  },
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Refusal) return { message: error.message, remedy: 'retry' }
  if (error instanceof RateLimitError)
    return { message: 'Discord has asked for a pause between messages.', remedy: 'retry' }
  if (error instanceof HTTPError)
    return { message: `Discord is having trouble of its own (error ${error.status}).`, remedy: 'retry' }
  if (!(error instanceof DiscordAPIError)) return noNetwork
  const known = byCode[error.code]
  if (known) return known
  if (error.status === 401) return wrongToken
  if (error.status === 403) return lacksPermission
  const cause = error.message.split('\n')[0] || `error ${error.status}`
  return { message: `Discord refused a request: ${cause}`, remedy: error.status === 400 ? 'skip' : 'retry' }
}

/** How long Discord has asked to be left alone, if it has. */
export function pauseAskedBy(error: unknown): number | undefined {
  return error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset, 250) : undefined
}

/** For a request that someone is waiting on. The library's own errors quote the address, so none may get out. */
export async function plainly<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('state', troubleOf(error).message)
  }
}
