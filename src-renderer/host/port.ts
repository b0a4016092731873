import type { Port } from '@shared/app-calls'
import { broken } from './connection'
import { isUnloading } from './unsaved'

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    spellLedger?: Port
  }
}

/** The token travels in a cookie that the server set with the page. */
const browser: Port = {
  async send(json, window) {
    const response = await fetch('/call', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-window': window },
      body: json,
      keepalive: isUnloading,
    })
    return response.text()
  },
  listen(listener) {
    const notices = new EventSource('/notices')
    notices.addEventListener('message', ({ data }) => listener(JSON.parse(data)))
    notices.addEventListener('open', () => (broken.notices = false))
    notices.addEventListener('error', () => (broken.notices = true))
  },
}

export function port(): Port {
  return window.spellLedger ?? browser
}
