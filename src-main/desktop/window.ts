import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import { debounce } from 'es-toolkit'
import icon from '../../resources/icon.png?asset'
import type { Desk } from '../campaign/desk'
import { channels } from './channels'
import { appUrl } from './security'

const titleFor = (desk: Desk): string => (desk.name ? `${desk.name} — Spell Ledger` : 'Spell Ledger')

export function createWindow(desk: Desk): BrowserWindow {
  const { width = 1360, height = 850, maximized = false } = desk.shelf.settings.window ?? {}
  const window = new BrowserWindow({
    width,
    height,
    minWidth: 1024,
    minHeight: 700,
    title: titleFor(desk),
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
  if (maximized) window.maximize()

  // Saved as it changes, because no quit event fires when Windows shuts down.
  const rememberSize = debounce(() => {
    const { width, height } = window.getNormalBounds()
    desk.shelf.remember({ window: { width, height, maximized: window.isMaximized() } })
  }, 200)
  window.on('resize', rememberSize)
  window.on('close', () => rememberSize.flush())

  const stop = desk.listen('storyteller', (notice) => {
    window.setTitle(titleFor(desk))
    window.webContents.send(channels.notice, notice)
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('closed', () => {
    stop()
    rememberSize.cancel()
  })
  void window.loadURL(appUrl)
  return window
}
