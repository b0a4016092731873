import { contextBridge, ipcRenderer } from 'electron'
import type { Notice, Port } from '@shared/app-calls'
import { channels } from './channels'

const port: Port = {
  send: (json, window) => ipcRenderer.invoke(channels.call, json, window),
  listen: (listener) => void ipcRenderer.on(channels.notice, (_, notice: Notice) => listener(notice)),
}

contextBridge.exposeInMainWorld('spellLedger', port)
