import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { findElectron, hasDisplay, type Found } from '@main/hosts/cli/electron'

/** The executable of a packaged app, to test in place of Electron and the checkout. */
export const packaged = process.env.PACKAGED_APP

/** What tells Electron which app to run. A packaged one knows. */
export const appArguments = packaged ? [] : ['.']

function findWindow(): Found {
  if (!hasDisplay()) return { missing: 'there is no display (try xvfb-run)' }
  return packaged ? { path: packaged } : findElectron({ download: false })
}

function findChromium(): Found {
  // The headless shell is the quickest, because it draws no browser around each page.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  )
  const path = [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (candidate) => candidate && existsSync(candidate),
  )
  return path ? { path } : { missing: 'no Chromium was found (set CHROMIUM_PATH)' }
}

/** Each host's executable, or why its tests must be skipped. */
export const hosts: Record<string, Found> = { electron: findWindow(), chromium: findChromium() }
