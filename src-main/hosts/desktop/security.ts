import { isAbsolute, join, relative } from 'node:path'
import { unescape } from 'node:querystring'
import { app, protocol, session, type IpcMainInvokeEvent, type ProtocolResponse } from 'electron'
import { playersFolder, rendererHeaders, rendererFolder } from '../renderer-files'

const scheme = 'spell-ledger'

/** electron-vite sets the variable while `npm run dev` serves the renderer. */
export const appUrl =
  (!app.isPackaged && process.env.ELECTRON_RENDERER_URL?.concat('/')) || `${scheme}://app/`

export const playersUrl = `${scheme}://players/`

const folders = new Map([
  ['app', rendererFolder],
  ['players', playersFolder],
])

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Chromium's `ERR_FILE_NOT_FOUND`. */
const notFound = { error: -6 }

function pageFile(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url)
  const folder = folders.get(host)
  if (!folder) return notFound
  const path = join(folder, pathname === '/' ? 'index.html' : unescape(pathname))
  const within = relative(folder, path)
  return within.startsWith('..') || isAbsolute(within) ? notFound : { path, headers: rendererHeaders }
}

/** The app has no links out, so every navigation and every new window is refused. */
export function lockDown(): void {
  // Its successor, `protocol.handle`, loads Node's fetch and passes every byte through this thread, which slows a launch.
  protocol.registerFileProtocol(scheme, ({ url }, respond) => respond(pageFile(url)))
  // Its dictionaries would be downloaded, and nothing here touches the network.
  session.defaultSession.setSpellCheckerLanguages([])
  session.defaultSession.setPermissionRequestHandler((_, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write'),
  )
  session.defaultSession.setPermissionCheckHandler(
    (_, permission) => permission === 'clipboard-sanitized-write',
  )
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  if (senderFrame === null || senderFrame !== sender.mainFrame) return false
  return [appUrl, playersUrl].some((url) => senderFrame.url.startsWith(url))
}
