import { BrowserWindow, dialog, type BaseWindow } from 'electron'
import type { Dialogs } from '../campaign/desk'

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
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
      title: 'Keep the campaign in',
      defaultPath,
      filters,
    })
    if (canceled || !filePath) return undefined
    return filePath.endsWith('.campaign') ? filePath : `${filePath}.campaign`
  },
}
