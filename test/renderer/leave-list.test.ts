import { markdownLanguage } from '@codemirror/lang-markdown'
import { EditorState } from '@codemirror/state'
import { expect, test } from 'vitest'
import { leaveList } from '@renderer/features/pages/editor/leave-list'

/** The text once Enter is pressed at its end and a word typed, unless Enter is left to the library. */
function afterEnter(doc: string): string | undefined {
  let state = EditorState.create({ doc, selection: { anchor: doc.length }, extensions: markdownLanguage })
  const isHandled = leaveList({ state, dispatch: (change) => (state = change.state) })
  return isHandled ? state.update(state.replaceSelection('Signed')).state.doc.toString() : undefined
}

test.each([
  ['- herring\n- salt\n- ', '- herring\n- salt\n\nSigned'],
  ['- herring\n- ', '- herring\n\nSigned'],
  ['1. herring\n2. ', '1. herring\n\nSigned'],
])('Enter on the empty item of %j begins a paragraph', (doc, written) => {
  expect(afterEnter(doc)).toBe(written)
})

test.each(['- herring\n- salt', '- herring\n  - red\n  - ', '```\n- herring\n- ', '- '])(
  'Enter after %j ends no list',
  (doc) => expect(afterEnter(doc)).toBeUndefined(),
)
