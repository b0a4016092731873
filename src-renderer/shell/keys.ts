import { useEventListener } from '@vueuse/core'
import { onUnmounted } from 'vue'
import { useActions } from '../entries/actions'
import { useDesk } from '../host/desk'

export const controlKey = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'

function isTextField(element: Element | null): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && ['text', 'search'].includes(element.type))
  )
}

/** Inside a text field that has text, undo and redo edit the text. */
function isEditing(): boolean {
  return isTextField(document.activeElement) && document.activeElement.value !== ''
}

/** The keys that work anywhere in a campaign, and the menu items that stand for them. */
export function useKeys(showKeys: () => void, quickEntry: () => void): void {
  const actions = useActions()
  const history = { undo: actions.undoNewest, redo: actions.redoNewest }

  useEventListener('keydown', (event) => {
    const key = event.key.toLowerCase()
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
      if (isEditing() || document.querySelector('[role=dialog]')) return
      event.preventDefault()
      void history[event.shiftKey || key === 'y' ? 'redo' : 'undo']()
    } else if ((event.ctrlKey || event.metaKey) && key === 'k') {
      event.preventDefault()
      if (!document.querySelector('[role=dialog]')) quickEntry()
    } else if (key === '?' && !isTextField(document.activeElement)) {
      showKeys()
    }
  })

  const { off } = useDesk().onMenu((choice) => {
    if (choice === 'keys') showKeys()
    if (choice !== 'undo' && choice !== 'redo') return
    if (isEditing()) document.execCommand(choice)
    else void history[choice]()
  })
  onUnmounted(off)
}
