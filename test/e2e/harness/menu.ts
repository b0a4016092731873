import type { App } from './app'

/** Chooses an item of the desktop's menu. `inFront` is how the title of the window in front begins. */
export function clickMenu(app: App, menu: string, label: string, inFront?: string) {
  return app.electron.evaluate(
    ({ BrowserWindow, Menu }, [menu, label, inFront]) => {
      const windows = BrowserWindow.getAllWindows().sort((one, other) => one.id - other.id)
      const focused = windows.find((window) => window.getTitle().startsWith(inFront ?? ''))
      Menu.getApplicationMenu()
        .items.find((item) => item.label === menu)
        .submenu.items.find((item) => item.label === label)
        .click({}, focused, focused.webContents)
    },
    [menu, label, inFront],
  )
}
