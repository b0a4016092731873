import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type WebContents } from 'electron'
import { debounce } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import icon from '../../../resources/icon.png?asset'
import type { Library } from '@main/app/library'
import { appUrl, playersUrl } from './security'

/** The main process alone says who each window is for. A page cannot claim otherwise. */
const audiences = new WeakMap<WebContents, Audience>()

export function audienceOf(contents: WebContents): Audience | undefined {
  return audiences.get(contents)
}

export function openWindow(audience: Audience, size: { width: number; height: number }): BrowserWindow {
  const window = new BrowserWindow({
    ...size,
    minWidth: 1024,
    minHeight: 700,
    title: 'Spell Ledger',
    icon,
    // The `--desk` colour, so that nothing flashes before the page paints.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17120e' : '#efe7d6',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  audiences.set(window.webContents, audience)
  window.on('page-title-updated', (event) => event.preventDefault())
  // The address holds the screen, and the campaign is in this process, so a reload lands where the page was.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed')
      setImmediate(() => window.isDestroyed() || window.reload())
  })
  void window.loadURL(audience === 'players' ? playersUrl : appUrl)
  return window
}

/** The Storyteller's window, at the size that it last had. */
export function openMainWindow(library: Library): BrowserWindow {
  const { width = 1360, height = 850, maximized = false } = library.settings.window ?? {}
  const window = openWindow('storyteller', { width, height })
  if (maximized) window.maximize()

  // Saved as it changes, because no quit event fires when Windows shuts down.
  const rememberSize = debounce(() => {
    const { width, height } = window.getNormalBounds()
    library.remember({ window: { width, height, maximized: window.isMaximized() } })
  }, 200)
  window.on('resize', rememberSize)
  window.on('close', () => rememberSize.flush())
  window.on('closed', () => rememberSize.cancel())
  return window
}
