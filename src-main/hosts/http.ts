import type { MiddlewareHandler } from 'hono'
import { once } from 'node:events'
import type { Server } from 'node:http'
import { rendererHeaders } from './renderer-files'

/** Turns away other sites, and DNS rebinding. */
export function ownOrigin(hosts: () => string[]): MiddlewareHandler {
  return async (context, next) => {
    const { host = '', origin } = context.req.header()
    if (!hosts().includes(host)) return context.text('Wrong Host.', 403)
    if (origin !== undefined && origin !== `http://${host}`) return context.text('Wrong Origin.', 403)
    for (const [name, value] of Object.entries(rendererHeaders)) context.header(name, value)
    return next()
  }
}

/** Stops listening, and cuts off the connections that are still open, such as streams of notices. */
export async function closeServer(server: Server): Promise<void> {
  server.close().closeAllConnections()
  await once(server, 'close')
}
