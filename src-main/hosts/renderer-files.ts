import { join } from 'node:path'

/** The built renderer, which the window and the server both hand out. */
export const rendererFolder = join(import.meta.dirname, '..', 'renderer')

/** The phones' page and the room's screen, which hold nothing of the Storyteller's. */
export const playersFolder = join(import.meta.dirname, '..', 'players')

export const rendererHeaders = {
  // Inline styles are how the dialog and menu library positions things. Inline scripts stay forbidden.
  'Content-Security-Policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; " +
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
}
