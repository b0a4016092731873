import { onScopeDispose } from 'vue'

declare global {
  interface Window {
    /** The desktop host calls this, and waits for it, before it closes the campaign or the window. */
    saveBeforeClosing?: () => Promise<void>
  }
}

export type SavingReason = 'closing' | 'reading'

/** Sends what it holds before it returns, and resolves once that is answered. */
type Saver = (reason: SavingReason) => Promise<unknown>

const savers = new Set<Saver>()

/** For a component that holds edits back for a moment. */
export function holdsUnsaved(save: Saver): void {
  savers.add(save)
  onScopeDispose(() => savers.delete(save))
}

export async function saveBefore(reason: SavingReason): Promise<void> {
  // Some fields give up their text only when they are left.
  if (reason === 'closing' && savers.size > 0) (document.activeElement as HTMLElement | null)?.blur()
  await Promise.all([...savers].map((save) => save(reason)))
}

/** True while the page is going, when a call must be sent so that it outlives the page. */
export let isUnloading = false

export function saveOnClosing(): void {
  window.saveBeforeClosing = () => saveBefore('closing')
  addEventListener('beforeunload', () => {
    isUnloading = true
    void saveBefore('closing').finally(() => (isUnloading = false))
  })
}
