import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

const appFolder = join(import.meta.dirname, '..', '..')
const downloadMilliseconds = 300_000
/** A window that dies sooner than this never opened. */
const startupMilliseconds = 10_000

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Finds Electron's binary, downloading it on first use. Importing the package would do both, but noisily. */
function electronBinary(): string | undefined {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const located = (): string | undefined => {
    const name = existsSync(join(folder, 'path.txt'))
      ? readFileSync(join(folder, 'path.txt'), 'utf8')
      : 'electron'
    const binary = join(override ?? join(folder, 'dist'), name)
    return existsSync(binary) ? binary : undefined
  }
  if (!override && !located()) {
    spawnSync(process.execPath, [join(folder, 'install.js')], {
      stdio: ['ignore', 'inherit', 'ignore'],
      timeout: downloadMilliseconds,
    })
  }
  return located()
}

/** Runs the desktop window until it is closed. Returns the reason where it cannot. */
export async function runWindow(file?: string): Promise<string | undefined> {
  // Electron dies with a segfault where there is no display, so look first.
  if (!hasDisplay()) return 'there is no display'
  let binary: string | undefined
  try {
    binary = electronBinary()
  } catch {
    return 'Electron is not installed'
  }
  if (!binary) return 'Electron’s binary is missing and could not be downloaded'

  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const began = performance.now()
  const child = spawn(binary, [...asRoot, appFolder, ...(file ? [resolve(file)] : [])], {
    env,
    stdio: 'ignore',
  })
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal)
  process.on('SIGINT', forward).on('SIGTERM', forward)
  try {
    const [code, signal] = await once(child, 'exit')
    if (code === 0 || child.killed) return undefined
    if (performance.now() - began < startupMilliseconds)
      return `Electron stopped as it started (${signal ?? `exit ${code}`})`
    throw new Error(
      `The window stopped unexpectedly (${signal ?? `exit ${code}`}). Every entry that it showed is saved.`,
    )
  } catch (error) {
    if (child.pid === undefined) return `Electron could not be started (${(error as Error).message})`
    throw error
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward)
  }
}
