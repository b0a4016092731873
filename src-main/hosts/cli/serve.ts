import { once } from 'es-toolkit'
import { Desk } from '@main/app/application'
import { Shelf } from '@main/app/library'
import { startServer } from '../server/server'
import { hasDisplay } from './electron'
import { beforeStopping } from './stopping'

/** Serves the app until the process is stopped. Every entry is on disk before its reply, so any way of stopping is safe. */
export async function serveApp(
  file: string | undefined,
  options: { port: number; open: boolean },
): Promise<void> {
  const desk = new Desk(new Shelf())
  if (file) await desk.open(file)
  const { url } = await startServer(desk, options.port, 'storyteller')
  desk.showPlayers = once(async () => ({ url: (await startServer(desk, 0, 'players')).url }))
  // The desk may hold a copy of a file that was offered for import.
  beforeStopping(() => desk.close())
  console.log(url)
  if (!options.open || !hasDisplay()) return
  const { default: open } = await import('open')
  await open(url).catch(() => console.error('No browser could be opened. Open the address above yourself.'))
}
