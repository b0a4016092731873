import { extname } from 'node:path'
import { BrowserWindow, dialog, shell, type BaseWindow } from 'electron'
import type { Dialogs } from '@main/app/handlers'

const filters = [{ name: 'Spell Ledger campaigns', extensions: ['campaign'] }]

/** Electron takes no parent as a dialog that is modal to nothing, though its types do not say so. */
const parent = (): BaseWindow => BrowserWindow.getFocusedWindow() as BaseWindow

export const dialogs: Dialogs = {
  async pickOpen(defaultPath) {
    const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
      title: 'Open a campaign',
      defaultPath,
      filters,
      properties: ['openFile'],
    })
    return canceled ? undefined : filePaths[0]
  },
  async pickSave(defaultPath) {
    const extension = extname(defaultPath)
    const kind = { name: `${extension} files`, extensions: [extension.slice(1)] }
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), { defaultPath, filters: [kind] })
    if (canceled || !filePath) return undefined
    return filePath.endsWith(extension) ? filePath : filePath + extension
  },
  showInFolder: (path) => shell.showItemInFolder(path),
}
