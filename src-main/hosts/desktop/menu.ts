import { app, Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuChoice } from '@shared/app-calls'
import type { Application } from '@main/app/application'

export interface MenuActions {
  /** Passes a choice to the page. */
  choose(choice: MenuChoice): void
  /** Without a path, asks for one. */
  open(path?: string): void
}

const isMac = process.platform === 'darwin'

/** The page handles these keys itself, so the menu only shows them. */
const shown = (accelerator: string): MenuItemConstructorOptions => ({
  accelerator,
  registerAccelerator: false,
})

export function installMenu(application: Application, { choose, open }: MenuActions): void {
  const recent = application.library.recent().map(({ name, path, missing }) => ({
    // A single ampersand would mark a mnemonic.
    label: name.replaceAll('&', '&&'),
    toolTip: path,
    enabled: !missing,
    click: () => open(path),
  }))
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&File',
      submenu: [
        { label: 'New Campaign…', accelerator: 'CmdOrCtrl+N', click: () => choose('new') },
        { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => open() },
        { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
        { type: 'separator' },
        { label: 'Import…', click: () => choose('import') },
        { label: 'Export…', enabled: application.name !== undefined, click: () => choose('export') },
        {
          label: 'Copies and Backups…',
          enabled: application.name !== undefined,
          click: () => choose('files'),
        },
        { type: 'separator' },
        {
          label: 'Close Campaign',
          accelerator: 'CmdOrCtrl+W',
          enabled: application.name !== undefined,
          click: () => void application.closeCampaign(),
        },
        ...(isMac ? [] : [{ role: 'quit' as const }]),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        { label: 'Undo', ...shown('CmdOrCtrl+Z'), click: () => choose('undo') },
        { label: 'Redo', ...shown('CmdOrCtrl+Shift+Z'), click: () => choose('redo') },
        { type: 'separator' },
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { type: 'separator' },
        { role: 'togglefullscreen' },
        ...(process.env.ELECTRON_RENDERER_URL ? [{ role: 'toggleDevTools' as const }] : []),
      ],
    },
    {
      label: '&Help',
      submenu: [
        { label: 'Keys', click: () => choose('keys') },
        { label: 'About Spell Ledger', click: () => app.showAboutPanel() },
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
