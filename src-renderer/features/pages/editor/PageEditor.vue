<script setup lang="ts">
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete'
import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { leaveList } from './leave-list'
import { linkCompletion, type LinkName } from './link-completion'
import { shortAddresses } from './short-addresses'

const { text, names } = defineProps<{ text: string; names: LinkName[] }>()
const emit = defineEmits<{ write: [text: string] }>()

const highlights = HighlightStyle.define([
  { tag: tags.heading, fontWeight: 700, fontSize: '1.17em' },
  { tag: tags.strong, fontWeight: 700 },
  { tag: [tags.emphasis, tags.quote], fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url], color: 'var(--accent)' },
  { tag: tags.processingInstruction, color: 'var(--ink-faint)' },
])

const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { minHeight: '40vh', padding: '16px 20px', caretColor: 'var(--ink)' },
  '.cm-line': { padding: 0 },
  '.cm-placeholder': { color: 'var(--ink-faint)', fontStyle: 'italic' },
  '.cm-tooltip': { border: '1px solid var(--edge)', borderRadius: '4px', background: 'var(--leaf)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { font: '16px var(--serif)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-wash)', color: 'var(--ink)' },
  '.cm-completionDetail': { color: 'var(--ink-faint)', font: 'var(--text-small) var(--sans)' },
  '.cm-completionMatchedText': { fontWeight: 700, textDecoration: 'none' },
})

const frame = useTemplateRef('frame')
let editor: EditorView | undefined
/** True while a text that was changed elsewhere, as by an undo, is put in. */
let isFollowing = false

onMounted(() => {
  editor = new EditorView({
    parent: frame.value ?? undefined,
    doc: text,
    extensions: [
      history(),
      markdownLanguage,
      syntaxHighlighting(highlights),
      autocompletion({ override: [linkCompletion(() => names)], icons: false }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: leaveList },
        ...markdownKeymap,
        ...standardKeymap,
        ...historyKeymap,
      ]),
      placeholder('Write in Markdown. [[ links to a page or a character.'),
      theme,
      shortAddresses,
      // A file is for the page or the window to take, and the editor would put its bytes in the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Text', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isFollowing) emit('write', state.doc.toString())
      }),
    ],
  })
  editor.dispatch({ selection: { anchor: editor.state.doc.length } })
  editor.focus()
})
onBeforeUnmount(() => editor?.destroy())

defineExpose({
  moveTo(point: { x: number; y: number }): void {
    const anchor = editor?.posAtCoords(point)
    if (typeof anchor === 'number') editor?.dispatch({ selection: { anchor } })
  },
  /** On a line of its own, after the cursor's. */
  insertLine(line: string): void {
    if (!editor) return
    const { to, length } = editor.state.doc.lineAt(editor.state.selection.main.head)
    const insert = `${length > 0 ? '\n\n' : ''}${line}\n`
    editor.dispatch({
      changes: { from: to, insert },
      selection: { anchor: to + insert.length },
      scrollIntoView: true,
    })
    editor.focus()
  },
})

watch(
  () => text,
  () => {
    if (!editor || text === editor.state.doc.toString()) return
    isFollowing = true
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } })
    isFollowing = false
  },
)
</script>

<template>
  <div ref="frame" class="card editor" />
</template>

<style scoped>
.editor:focus-within {
  border-color: var(--accent);
}
</style>
