import { useDebounceFn, useEventListener, useMutationObserver } from '@vueuse/core'

/** Where writing starts in a form, which may mark that row `data-start`. Who acts is usually known already, so that choice comes last. */
export function firstField(within: ParentNode | null | undefined): HTMLElement | undefined {
  const preferred = [
    '[autofocus]',
    '[data-start] input',
    'input:not([type=radio]), textarea, select:not([aria-label=Who], [aria-label=Does])',
    '.primary, select',
  ]
  return preferred.map((fields) => within?.querySelector<HTMLElement>(fields)).find(Boolean) ?? undefined
}

export const isDialogOpen = (): boolean => document.querySelector('[role=dialog]') !== null

/** The active form: the topmost dialog's, or else the composer's, or else one on this screen that takes dice. */
export function formInHand(): Element | null {
  const rolling = 'main form:has([data-first])'
  return (
    [...document.querySelectorAll('.modal')].at(-1) ??
    document.querySelector('.composer') ??
    document.querySelector(`article:focus-within :is(${rolling})`) ??
    document.querySelector(rolling)
  )
}

/** The dice field of the form being written in. */
export function diceInHand(): HTMLElement | undefined {
  return formInHand()?.querySelector<HTMLElement>('[data-first]') ?? undefined
}

export function focusRegion(region: HTMLElement | null | undefined): void {
  if (region && !region.hasAttribute('tabindex')) region.tabIndex = -1
  region?.focus({ preventScroll: true })
}

/**
 * Many buttons vanish once pressed, such as Rescue or Begin night, and the browser then drops the focus. This hands it
 * to the same item's first button, or to the region around an item that is gone: never to another item's button.
 */
export function useFocusKeeper(): void {
  let last: HTMLElement | undefined
  /** What last had the focus outside any dialog, then its ancestors. */
  let trail: HTMLElement[] = []

  useEventListener('focusin', (event) => {
    const path = event.composedPath().filter((step) => step instanceof HTMLElement)
    last = path[0]
    if (!path.some((step) => step.matches('[role=dialog]'))) trail = path
  })

  // Waits a moment, because a closing dialog and a new draft place the focus themselves.
  const keep = useDebounceFn(() => {
    if (document.activeElement !== document.body || last?.isConnected !== false) return
    if (trail[0]?.isConnected) return trail[0].focus({ preventScroll: true })
    const around = trail.find((step) => step.isConnected && step.matches('li, header, section, aside, main'))
    const button = around?.matches('li, header') && around.querySelector('button')
    if (button) button.focus({ preventScroll: true })
    else focusRegion(around)
  }, 50)
  useMutationObserver(document.body, keep, { childList: true, subtree: true })
}
