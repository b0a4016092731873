import { useEventListener } from '@vueuse/core'

/**
 * Enter records a form only from where that is plainly meant. With the dice still untyped it goes to them, or the app
 * would roll before the table could. Inside `data-enter-moves`, such as a list being filled in, it goes to the next field.
 */
export function useEnterKey(): void {
  useEventListener('keydown', (event) => {
    const field = event.target
    if (event.key !== 'Enter' || event.defaultPrevented || event.isComposing) return
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement) || !field.form) return
    const next = field.closest('[data-enter-moves]') ? controlAfter(field) : untypedDice(field)
    if (!next) return
    event.preventDefault()
    next.focus()
  })
}

type Field = HTMLInputElement | HTMLSelectElement

/** Buttons are passed over, so that a second Enter presses none. The last field keeps the focus. */
function controlAfter(field: Field): HTMLElement | undefined {
  const controls = [...(field.form?.querySelectorAll<HTMLElement>('input, select, textarea') ?? [])]
  const next = controls[controls.indexOf(field) + 1]
  return next && field.closest('[data-enter-moves]')?.contains(next) ? next : field
}

function untypedDice(field: Field): HTMLElement | undefined {
  const dice = [...(field.form?.querySelectorAll<HTMLInputElement>('[data-first]') ?? [])]
  return dice.some((one) => one === field || one.value) ? undefined : dice[0]
}
