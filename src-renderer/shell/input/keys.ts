import { useEventListener } from '@vueuse/core'
import { nextTick, onUnmounted } from 'vue'
import { useActions } from '@renderer/components/entries/actions'
import { isLateLoaded, loadLate } from '@renderer/components/layout/late'
import { useApplication } from '@renderer/host/application'
import { isMac } from './control-key'
import { useDialogs } from '../dialogs'
import { diceInHand, firstField, formInHand, isDialogOpen } from './focus'
import { usePresses } from './presses'
import { router } from '../screens'

function isTextField(element: Element | null): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && ['text', 'search'].includes(element.type))
  )
}

/** A page's editor, which has an undo of its own even once it has been emptied. */
const isInEditor = (): boolean => document.activeElement?.matches('[contenteditable]') ?? false

function isEditing(): boolean {
  return isInEditor() || (isTextField(document.activeElement) && document.activeElement.value !== '')
}

/** Inside a text field that has text, undo and redo edit the text, unless an entry has been made since it was touched. */
const undoesText = (): boolean => isInEditor() || (isEditing() && (usePresses().typing || isDialogOpen()))

/** Whatever has the focus has no use of its own for a digit. */
function ignoresDigits(): boolean {
  return !document.activeElement?.matches(
    'input:not([type=radio], [type=checkbox]), textarea, [role=slider], .popover, .popover *',
  )
}

/** From another screen, the form in hand is the composer. */
export async function goToForm(dice: boolean): Promise<void> {
  if (!formInHand()) await router.push('/').then(() => nextTick())
  if (!isLateLoaded()) await loadLate().then(() => nextTick())
  const field = dice ? diceInHand() : firstField(formInHand())
  field?.focus()
}

/** The keys that work anywhere in a campaign, and the menu items that stand for them. */
export function useKeys(quickEntry: () => void): void {
  const actions = useActions()
  const dialogs = useDialogs()
  const history = { undo: actions.undoNewest, redo: actions.redoNewest }

  useEventListener('keydown', (event) => {
    const key = event.key.toLowerCase()
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
      if (undoesText() || isDialogOpen()) return
      event.preventDefault()
      void history[event.shiftKey || key === 'y' ? 'redo' : 'undo']()
    } else if ((event.ctrlKey || event.metaKey) && key === 'k') {
      event.preventDefault()
      if (!isDialogOpen()) quickEntry()
    } else if ((isMac ? event.metaKey : event.ctrlKey) && !event.altKey && (key === 'd' || key === 'e')) {
      event.preventDefault()
      void goToForm(key === 'd')
    } else if ((isMac ? event.metaKey : event.ctrlKey) && !event.altKey && !event.shiftKey && key === 'p') {
      event.preventDefault()
      if (dialogs.open === 'asPlayers') dialogs.open = undefined
      else if (!isDialogOpen()) dialogs.open = 'asPlayers'
    } else if (/^\d$/.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey && ignoresDigits()) {
      // The digit is typed after this event, so it lands in the field.
      diceInHand()?.focus()
    } else if (key === '?' && !isEditing() && !isDialogOpen()) {
      event.preventDefault()
      dialogs.open = 'keys'
    }
  })

  const { off } = useApplication().onMenu((choice) => {
    if (choice === 'keys') dialogs.open = 'keys'
    if (choice !== 'undo' && choice !== 'redo') return
    if (undoesText()) document.execCommand(choice)
    else if (!isDialogOpen()) void history[choice]()
  })
  onUnmounted(off)
}
