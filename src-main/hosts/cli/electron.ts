import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const downloadMilliseconds = 300_000
const executables: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}
const executable = executables[process.platform] ?? 'electron'

/** A program's path, or why there is none. */
export type Found = { path: string } | { missing: string }

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Finds Electron's binary, and may download it. Importing the package would do both, but noisily. */
export function findElectron({ download }: { download: boolean }): Found {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const path = join(override, executable)
    return existsSync(path)
      ? { path }
      : { missing: 'ELECTRON_OVERRIDE_DIST_PATH names a folder with no Electron' }
  }
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const path = join(folder, 'dist', executable)
  // The installer writes path.txt last, so a download that was interrupted has none.
  const isWhole = (): boolean => existsSync(join(folder, 'path.txt')) && existsSync(path)
  if (download && !isWhole()) {
    spawnSync(process.execPath, [join(folder, 'install.js')], {
      stdio: ['ignore', 'inherit', 'ignore'],
      timeout: downloadMilliseconds,
    })
  }
  if (isWhole()) return { path }
  return { missing: `Electron’s binary ${download ? 'could not be' : 'has not been'} downloaded` }
}
