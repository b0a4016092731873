import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { BrowserWindow, dialog, shell, type BaseWindow } from 'electron'
import type { Dialogs } from '@main/app/handlers'

const filters = [{ name: 'Spell Ledger campaigns', extensions: ['campaign'] }]

/** With no focused window this is null, which Electron accepts for a free-standing dialog though its types do not. */
const parent = (): BaseWindow => BrowserWindow.getFocusedWindow() as BaseWindow

const showing = new Set<Promise<unknown>>()

/** On macOS the menu's keys go on working behind a native dialog. */
export const isNativeDialogOpen = (): boolean => showing.size > 0

function shown<Answer>(answer: Promise<Answer>): Promise<Answer> {
  showing.add(answer)
  return answer.finally(() => showing.delete(answer))
}

async function mayReplace(path: string): Promise<boolean> {
  const { response } = await shown(
    dialog.showMessageBox(parent(), {
      type: 'question',
      message: `“${basename(path)}” already exists. Replace it?`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    }),
  )
  return response === 1
}

export const dialogs: Dialogs = {
  async pickOpen(defaultPath) {
    const { canceled, filePaths } = await shown(
      dialog.showOpenDialog(parent(), {
        title: 'Open a campaign',
        defaultPath,
        filters,
        properties: ['openFile'],
      }),
    )
    return canceled ? undefined : filePaths[0]
  },
  async pickSave(defaultPath) {
    const extension = extname(defaultPath)
    // A campaign is never replaced, so there is nothing to ask about one.
    const asks = extension !== '.campaign'
    const { canceled, filePath } = await shown(
      dialog.showSaveDialog(parent(), {
        defaultPath,
        filters: [{ name: `${extension} files`, extensions: [extension.slice(1)] }],
        properties: asks ? ['createDirectory', 'showOverwriteConfirmation'] : ['createDirectory'],
      }),
    )
    if (canceled || !filePath) return undefined
    if (filePath.toLowerCase().endsWith(extension)) return filePath
    // The dialog looked for the name as it was typed.
    const path = filePath + extension
    return !asks || !existsSync(path) || (await mayReplace(path)) ? path : undefined
  },
  showInFolder: (path) => shell.showItemInFolder(path),
}
