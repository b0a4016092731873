import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type WebContents } from 'electron'
import { debounce, noop, withTimeout } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import icon from '../../../resources/icon.png?asset'
import type { Application } from '@main/app/application'
import { channels } from './channels'
import { appUrl, playersUrl } from './security'

/** The main process alone says who each window is for. A page cannot claim otherwise. */
const audiences = new WeakMap<WebContents, Audience>()

export function audienceOf(contents: WebContents): Audience | undefined {
  return audiences.get(contents)
}

function openWindow(
  application: Application,
  audience: Audience,
  size: { width: number; height: number },
): BrowserWindow {
  const title = (): string =>
    [audience === 'players' ? 'Players’ view' : application.name, 'Spell Ledger'].filter(Boolean).join(' — ')
  const window = new BrowserWindow({
    ...size,
    minWidth: 1024,
    minHeight: 700,
    title: title(),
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
  const stop = application.listen(audience, (notice) => {
    window.setTitle(title())
    window.webContents.send(channels.notice, notice)
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('closed', stop)
  // The address holds the screen, and the campaign is in this process, so a reload lands where the page was.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed')
      setImmediate(() => window.isDestroyed() || window.reload())
  })
  void window.loadURL(audience === 'players' ? playersUrl : appUrl)
  return window
}

/** A page that has hung must not hold the campaign open. */
const savingMilliseconds = 8000

/** Has the page save whatever is typed on a sheet and not yet sent. */
async function savedEdits(window: BrowserWindow): Promise<void> {
  if (window.isDestroyed()) return
  const saving = (): Promise<void> => window.webContents.executeJavaScript('window.saveBeforeClosing?.()')
  await withTimeout(saving, savingMilliseconds).catch(noop)
}

export function createWindow(application: Application): BrowserWindow {
  const { width = 1360, height = 850, maximized = false } = application.library.settings.window ?? {}
  const window = openWindow(application, 'storyteller', { width, height })
  if (maximized) window.maximize()

  // Saved as it changes, because no quit event fires when Windows shuts down.
  const rememberSize = debounce(() => {
    const { width, height } = window.getNormalBounds()
    application.library.remember({ window: { width, height, maximized: window.isMaximized() } })
  }, 200)
  window.on('resize', rememberSize)
  window.on('close', () => rememberSize.flush())
  window.on('closed', () => rememberSize.cancel())

  application.beforeClosing = () => savedEdits(window)
  window.once('close', (event) => {
    event.preventDefault()
    void savedEdits(window).then(() => window.isDestroyed() || window.close())
  })

  let players: BrowserWindow | undefined
  application.showPlayers = async () => {
    if (players?.isDestroyed() === false) players.focus()
    else (players = openWindow(application, 'players', { width: 1280, height: 800 })).removeMenu()
    return {}
  }
  window.on('closed', () => players?.isDestroyed() === false && players.close())
  return window
}
