import type { Notice } from '@shared/app-calls'
import type { Audience } from '@shared/ledger/input/fields'

type Listener = (notice: Notice) => void

/** Who is listening for notices. The players hear only what is addressed to them. */
export class Notices {
  private readonly listeners = new Map<Listener, Audience>()

  /** Returns the way to stop listening. */
  listen(audience: Audience, listener: Listener): () => void {
    this.listeners.set(listener, audience)
    return () => this.listeners.delete(listener)
  }

  readonly notify = (notice: Notice, to: Audience = 'storyteller'): void => {
    for (const [listener, audience] of this.listeners) if (audience === to) listener(notice)
  }

  reach(audience: Audience): boolean {
    return [...this.listeners.values()].includes(audience)
  }

  close(): void {
    this.listeners.clear()
  }
}
