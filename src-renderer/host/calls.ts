import type { Reads, Reply } from '@shared/contract'
import type { AppCalls } from '@shared/app-calls'
import type { RawCall } from '@shared/ledger/input/validation'
import { port } from './port'

export type Questions = Reads & AppCalls

/** Names this window in the entries that it makes, so that Ctrl+Z finds its own. A reload keeps it. */
function windowId(): string {
  return (sessionStorage.window ??= crypto.randomUUID().slice(0, 8))
}

export async function send<View = { id?: string }>(call: RawCall): Promise<Reply<View>> {
  try {
    return JSON.parse(await port().send(JSON.stringify(call), windowId()))
  } catch {
    return {
      ok: false,
      error: {
        code: 'storage',
        message: 'Spell Ledger is not answering. Start it again, then use its new address.',
      },
    }
  }
}

export function ask<Type extends keyof Questions>(
  type: Type,
  fields: Questions[Type]['fields'],
): Promise<Reply<Questions[Type]['view']>> {
  return send({ ...(fields as object), type })
}
