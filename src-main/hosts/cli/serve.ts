import { once } from 'es-toolkit'
import { Application } from '@main/app/application'
import { Library } from '@main/app/library'
import { startServer } from '../server/server'
import { hasDisplay } from './electron'
import { beforeStopping } from './stopping'

/** Serves the app until the process is stopped. Every entry is on disk before its reply, so any way of stopping is safe. */
export async function serveApp(
  file: string | undefined,
  options: { port: number; open: boolean },
): Promise<void> {
  const application = new Application(new Library())
  if (file) await application.open(file)
  const { url } = await startServer(application, options.port, 'storyteller')
  application.showPlayers = once(async () => ({ url: (await startServer(application, 0, 'players')).url }))
  // The application may hold a copy of a file that was offered for import.
  beforeStopping(() => application.close())
  console.log(url)
  if (!options.open || !hasDisplay()) return
  const { default: open } = await import('open')
  await open(url).catch(() => console.error('No browser could be opened. Open the address above yourself.'))
}
