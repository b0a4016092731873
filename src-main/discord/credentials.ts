import { Refusal } from '@shared/ledger/model/refusal'

/** Both kinds are secrets: whoever holds one can post as the table. No message or log may quote them. */
export type Credentials = { webhook: string } | { token: string; channel: string }

const ownWebhook =
  /^https:\/\/(?:\w+\.)?discord(?:app)?\.com\/api(?:\/v\d+)?(\/webhooks\/\d+\/[\w-]+)\/?(\?.*)?$/

/** Discord's own address, unless the environment names another. */
export function apiAddress(): string {
  return (process.env.DISCORD_API_URL || 'https://discord.com/api').replace(/(\/v\d+)?\/*$/, '')
}

/** Where a webhook's requests go. Discord's own are sent to the version of its API that the library speaks. */
export function webhookAddress(webhook: string): URL {
  const [, path, query = ''] = ownWebhook.exec(webhook) ?? []
  return new URL(path ? `${apiAddress()}/v10${path}${query}` : webhook)
}

export function ownWebhookOf(typed: string): Credentials {
  if (ownWebhook.test(typed.trim())) return { webhook: typed.trim() }
  const expected = 'https://discord.com/api/webhooks/'
  throw new Refusal('input', `That is not a Discord webhook’s address, which begins ${expected}`, 'webhook')
}

export function tokenOf(typed: string): string {
  const token = typed.trim().replace(/^Bot\s+/i, '')
  if (/^[!-~]+$/.test(token)) return token
  throw new Refusal('input', 'A bot’s token is one long word, with no spaces. Copy it again.', 'token')
}

/** The channel is its id, or the link that Discord's Copy Link gives. */
export function botOf(token: string, typedChannel: string): Credentials {
  const [, channel] = /^(?:https:\/\/\S+\/channels\/\d+\/)?(\d{1,20})\/?$/.exec(typedChannel.trim()) ?? []
  if (channel) return { token: tokenOf(token), channel }
  throw new Refusal('input', 'A channel is given by its id, which is a long number, or its link.', 'channel')
}

export function credentialsFromEnvironment(): Credentials {
  const { DISCORD_WEBHOOK_URL: webhook, DISCORD_TOKEN: token, DISCORD_CHANNEL: channel } = process.env
  if (token && channel) return botOf(token, channel)
  if (token) throw new Refusal('input', 'DISCORD_TOKEN needs DISCORD_CHANNEL, the id of the table’s channel.')
  if (!webhook) throw new Refusal('input', 'Set DISCORD_WEBHOOK_URL, or DISCORD_TOKEN and DISCORD_CHANNEL.')
  if (/^https?:$/.test(URL.parse(webhook.trim())?.protocol ?? '')) return { webhook: webhook.trim() }
  throw new Refusal('input', 'DISCORD_WEBHOOK_URL is not a web address.')
}
