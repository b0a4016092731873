import { once } from 'es-toolkit'
import type { SeatingView } from '@shared/seat-links'
import { Application } from '@main/app/application'
import { Library } from '@main/app/library'
import { playersFolder } from '../renderer-files'
import { startServer } from '../server/server'
import type { ListeningAddress } from './arguments'
import { hasDisplay } from './electron'
import { beforeStopping } from './stopping'

export interface ServeOptions {
  port: number
  open: boolean
  seats?: ListeningAddress
}

/** A name on a sheet may hold anything, and a script reads these a line at a time. */
function printLinks({ links }: SeatingView): void {
  for (const { seat, url } of links) {
    if (seat === undefined) console.error(`The room’s screen, which only watches: ${url}`)
    else console.log(`${seat.replace(/\p{Cc}/gu, ' ')}\t${url}`)
  }
}

/** Serves the app until the process is stopped. Every entry is on disk before its reply, so any way of stopping is safe. */
export async function serveApp(file: string | undefined, options: ServeOptions): Promise<void> {
  const application = new Application(new Library())
  if (file) await application.open(file)
  const storyteller = await startServer(application, options.port, 'storyteller')
  const { url } = storyteller
  const { seats } = options
  const seating =
    seats &&
    (await application.seating.open(seats.address, seats.port).catch(async (error: unknown) => {
      await Promise.all([storyteller.close(), application.close()])
      throw error
    }))
  application.showPlayers = once(async () => ({
    url: (await startServer(application, 0, 'players', playersFolder)).url,
  }))
  // The application may hold a copy of a file that was offered for import.
  beforeStopping(() => application.close())
  console.log(url)
  if (seating) printLinks(seating)
  if (!options.open || !hasDisplay()) return
  const { default: open } = await import('open')
  await open(url).catch(() => console.error('No browser could be opened. Open the address above yourself.'))
}
