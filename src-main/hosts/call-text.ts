import { Refusal } from '@shared/ledger/model/refusal'

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** A call's bytes as text. Invalid UTF-8 is refused, since the log would keep its replacement marks for good. */
export function callText(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return utf8.decode(bytes)
  } catch {
    throw new Refusal('input', 'The call is not valid UTF-8.')
  }
}
