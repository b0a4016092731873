import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** How long a press that has written still counts as the same press, from the reply on. */
const echoMilliseconds = 500

/** Nobody aims at a button this soon after it has come to lie under a still pointer. */
const reactionMilliseconds = 300

const first = { capture: true }

/** A stepper's buttons bear `data-repeats`: each of their quick clicks is meant. */
function stepperOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('[data-repeats]') : null
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Undoes what the browser drew when a tick, a choice or a list was changed. Vue keeps what is recorded in the attributes. */
function putBack(control: EventTarget | null): void {
  if (control instanceof HTMLSelectElement) control.value = control.getAttribute('value') ?? control.value
  if (!(control instanceof HTMLInputElement)) return
  const group = control.type === 'radio' ? document.getElementsByName(control.name) : [control]
  for (const input of group) if (input instanceof HTMLInputElement) input.checked = input.defaultChecked
}

/**
 * One press, one entry. This hears every click and key before the page does, and drops those that only echo the one
 * before. So no control has to guard itself, even against a row that slides under the pointer.
 */
export const usePresses = defineStore('presses', () => {
  /** The click that has just written. `PressShield` covers its place, whatever has come to lie there. */
  const spentClick = shallowRef<MouseEvent>()
  /** False from an entry until the hand goes back to a field, so that Ctrl+Z means the entry. */
  const typing = ref(true)
  let click: MouseEvent | undefined
  /** The last Enter or Space, while nothing else has been done since. */
  let key: KeyboardEvent | undefined
  let spentKey: KeyboardEvent | undefined
  let change: Event | undefined
  /** What the mouse was last moved onto, and when the thing under it last changed. */
  let aimedAt: EventTarget | null = null
  let changedAt = -Infinity
  let hasSlid = false

  function release(): void {
    spentClick.value = spentKey = undefined
  }

  const echo = useTimeoutFn(release, echoMilliseconds, { immediate: false })

  function onPointer({ type, target, pointerType, timeStamp }: PointerEvent): void {
    if (type === 'pointermove') aimedAt = target
    if (type === 'pointerover') changedAt = timeStamp
    if (type !== 'pointerdown') return
    const button = pointerType === 'mouse' && target instanceof Element ? target.closest('button') : null
    const isAimed = !button || (aimedAt instanceof Node && button.contains(aimedAt))
    hasSlid = !isAimed && timeStamp - changedAt < reactionMilliseconds
  }

  function onClick(event: MouseEvent): void {
    const stepper = stepperOf(event)
    const isSameStepper = stepper && click && stepper === stepperOf(click)
    // A key also clicks, but not where the pointer is.
    if (event.detail === 0) return
    const isUnaimed = event.detail > 1 || hasSlid
    if (isUnaimed && !isSameStepper) swallow(event)
    else click = event
  }

  function onKey(event: KeyboardEvent): void {
    const presses = event.key === 'Enter' || (event.key === ' ' && !isWrittenIn(event.target))
    if (!presses || event.shiftKey || stepperOf(event)) key = undefined
    else if (event.repeat || (key && key === spentKey)) swallow(event)
    else key = event
  }

  function isWrittenIn(target: EventTarget | null): boolean {
    return target instanceof Element && !target.matches('button, [type=checkbox], [type=radio]')
  }

  function onOtherAction({ target }: Event): void {
    key = undefined
    if (isWrittenIn(target)) typing.value = true
  }

  useEventListener('click', onClick, first)
  useEventListener('keydown', onKey, first)
  useEventListener(['input', 'pointerdown'], onOtherAction, first)
  useEventListener(['pointerover', 'pointermove', 'pointerdown'], onPointer, first)
  useEventListener('change', (event) => (change = event), first)

  /** Marks the click or key that caused a write as spent, so that its echo is dropped. If the write fails, the control that was changed is put back. */
  async function account<Reply extends { ok: boolean }>(writing: Promise<Reply>): Promise<Reply> {
    const changed = change?.eventPhase ? change.target : null
    const fresh = click && performance.now() - click.timeStamp < echoMilliseconds
    spentClick.value = click && fresh && !stepperOf(click) ? click : undefined
    spentKey = key
    typing.value = false
    echo.stop()
    const reply = await writing
    if (reply.ok) {
      echo.start()
    } else {
      release()
      typing.value = true
      putBack(changed)
    }
    return reply
  }

  return { spentClick, typing, account }
})
