import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

/** A host's executable, or why its tests must be skipped. */
export type Found = { path: string } | { missing: string }

/** The executable of a packaged app, to test in place of Electron and the checkout. */
export const packaged = process.env.PACKAGED_APP

/** What tells Electron which app to run. A packaged one knows. */
export const appArguments = packaged ? [] : ['.']

function findElectron(): Found {
  const named = 'node_modules/electron/path.txt'
  const path =
    packaged ??
    join(
      process.env.ELECTRON_OVERRIDE_DIST_PATH ?? 'node_modules/electron/dist',
      existsSync(named) ? readFileSync(named, 'utf8') : 'electron',
    )
  if (!packaged && !existsSync(path))
    return { missing: 'Electron’s binary is not installed (npm start downloads it)' }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return { missing: 'there is no display (try xvfb-run)' }
  return { path }
}

function findChromium(): Found {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  )
  const path = [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (candidate) => candidate && existsSync(candidate),
  )
  return path ? { path } : { missing: 'no Chromium was found (set CHROMIUM_PATH)' }
}

export const hosts: Record<string, Found> = { electron: findElectron(), chromium: findChromium() }
