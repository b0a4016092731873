import { dialog, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import { noop, withTimeout } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { Application } from '@main/app/application'
import type { Library } from '@main/app/library'
import { refused } from '@main/campaign/replies'
import { channels } from './channels'
import { dialogs } from './dialogs'
import { keyStore } from './key-store'
import { installMenu } from './menu'
import { isOwnPage } from './security'
import { audienceOf, openWindow } from './window'

/** A page that has hung must not hold the campaign open. */
const savingMilliseconds = 8000

/** Joins the application to the desktop's windows and menu. */
export class Desktop {
  readonly application: Application
  private playersWindow?: BrowserWindow

  constructor(
    private readonly window: BrowserWindow,
    library: Library,
  ) {
    const application = (this.application = new Application(library, dialogs, keyStore))
    application.beforeClosing = () => this.saveEdits()
    application.showPlayers = async () => this.showPlayers()
    application.listen('storyteller', ({ kind }) => kind === 'opened' && this.refreshMenu())
    this.refreshMenu()
    this.sendNotices(window, 'storyteller')
    window.once('close', (event) => {
      event.preventDefault()
      void this.saveEdits().then(() => window.isDestroyed() || window.close())
    })
    window.on('closed', () => this.playersWindow?.isDestroyed() === false && this.playersWindow.close())
  }

  async answer(event: IpcMainInvokeEvent, json?: unknown, id?: unknown): Promise<string> {
    const audience = isOwnPage(event) ? audienceOf(event.sender) : undefined
    return JSON.stringify(
      audience
        ? await this.application.answer(String(json), { audience, window: String(id).slice(0, 32) })
        : refused(new Refusal('state', 'Only Spell Ledger’s own windows may call.')),
    )
  }

  /** Without a path, asks for one. */
  async open(path?: string): Promise<void> {
    const { application } = this
    try {
      const chosen = path ?? (await dialogs.pickOpen(application.library.folder))
      if (chosen) await application.open(chosen)
    } catch (error) {
      if (application.recovery.isOffered(error)) return
      void dialog.showMessageBox({
        type: 'error',
        message: 'That campaign cannot be opened.',
        detail: (error as Error).message,
      })
    }
  }

  /** For when the app is started a second time, perhaps with a file. */
  comeForward(file?: string): void {
    if (file) void this.open(file)
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }

  private sendNotices(window: BrowserWindow, audience: Audience): void {
    const { application } = this
    const retitle = (): void => {
      const name = audience === 'players' ? 'Players’ view' : application.name
      window.setTitle([name, 'Spell Ledger'].filter(Boolean).join(' — '))
    }
    retitle()
    const stop = application.listen(audience, (notice) => {
      retitle()
      window.webContents.send(channels.notice, notice)
    })
    window.on('closed', stop)
  }

  private showPlayers(): object {
    if (this.playersWindow?.isDestroyed() === false) this.playersWindow.focus()
    else {
      this.playersWindow = openWindow('players', { width: 1280, height: 800 })
      this.playersWindow.removeMenu()
      this.sendNotices(this.playersWindow, 'players')
    }
    return {}
  }

  private refreshMenu(): void {
    installMenu(this.application, {
      choose: (choice) => this.window.webContents.send(channels.notice, { kind: 'menu', choice }),
      open: (path) => void this.open(path),
    })
  }

  /** Has the page save whatever is typed on a sheet and not yet sent. */
  private async saveEdits(): Promise<void> {
    const { window } = this
    if (window.isDestroyed()) return
    const saving = (): Promise<void> => window.webContents.executeJavaScript('window.saveBeforeClosing?.()')
    await withTimeout(saving, savingMilliseconds).catch(noop)
  }
}
