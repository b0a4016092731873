import { join, resolve } from 'node:path'
import { app, dialog, ipcMain } from 'electron'
import type { MenuChoice } from '@shared/app-calls'
import { Refusal } from '@shared/ledger/model/refusal'
import { version } from '../../../package.json'
import { Application } from '@main/app/application'
import { refused } from '@main/campaign/replies'
import { Library } from '@main/app/library'
import { settingsFolder } from '@main/app/settings-folder'
import { channels } from './channels'
import { dialogs } from './dialogs'
import { keyStore } from './key-store'
import { installMenu } from './menu'
import { isOwnPage, lockDown, registerScheme } from './security'
import { audienceOf, createWindow } from './window'

/** Unpackaged, the first argument that is not a switch is the app itself. */
function fileArgument(): string | undefined {
  const file = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 0 : 1]
  return file && resolve(file)
}

async function start(): Promise<void> {
  const application = new Application(
    new Library(join(app.getPath('documents'), 'Spell Ledger')),
    dialogs,
    keyStore,
  )

  async function open(path?: string): Promise<void> {
    await app.whenReady()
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

  app.on('open-file', (event, path) => {
    event.preventDefault()
    void open(path)
  })

  await app.whenReady()
  lockDown()
  const file = fileArgument()
  const window = createWindow(application)
  if (file) void open(file)

  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { file } = data as { file?: string }
    if (file) void open(file)
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  app.on('window-all-closed', () => app.quit())
  // Closing saves this machine's version of a file that has changed under the app.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void application.close().finally(() => app.exit())
  })
  ipcMain.handle(channels.call, async (event, json: unknown, id: unknown) => {
    const audience = isOwnPage(event) ? audienceOf(event.sender) : undefined
    return JSON.stringify(
      audience
        ? await application.answer(String(json), { audience, window: String(id).slice(0, 32) })
        : refused(new Refusal('state', 'Only Spell Ledger’s own windows may call.')),
    )
  })

  const choose = (choice: MenuChoice): void =>
    window.webContents.send(channels.notice, { kind: 'menu', choice })
  const refreshMenu = (): void => installMenu(application, { choose, open: (path) => void open(path) })
  refreshMenu()
  application.listen('storyteller', ({ kind }) => kind === 'opened' && refreshMenu())
}

app.setName('Spell Ledger')
app.setPath('userData', join(settingsFolder(), 'window'))
app.setAboutPanelOptions({
  applicationName: 'Spell Ledger',
  applicationVersion: version,
  copyright: 'An unofficial fan tool. MIT licence.',
})
registerScheme()

// A top-level await on `whenReady` would hang an ES module entry.
if (app.requestSingleInstanceLock({ file: fileArgument() })) void start()
else app.quit()
