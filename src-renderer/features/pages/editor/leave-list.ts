import { syntaxTree } from '@codemirror/language'
import type { StateCommand } from '@codemirror/state'

/**
 * Enter on an empty item ends the list with a blank line. The library only removes the bullet, and Markdown would then
 * read the next paragraph as part of the last item.
 */
export const leaveList: StateCommand = ({ state, dispatch }) => {
  const { head, empty } = state.selection.main
  const { from, to, text } = state.doc.lineAt(head)
  const start = syntaxTree(state).resolveInner(from, 1)
  const isEmptyItem = start.name === 'ListMark' && text.trimEnd().length === start.to - from
  if (!empty || head !== to || !isEmptyItem || !start.parent?.prevSibling) return false
  dispatch(state.update({ changes: { from, to, insert: '\n' }, scrollIntoView: true, userEvent: 'input' }))
  return true
}
