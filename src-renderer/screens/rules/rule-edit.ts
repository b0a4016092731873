import { isEqual } from 'es-toolkit'
import { watch, type Ref } from 'vue'
import { useKept } from '@renderer/forms/kept'

interface Editor<Typed, Value> {
  /** Tells this editor from the others. */
  name: string
  saved(): Value
  read(typed: Typed): Value
  send(value: Value): void
}

/** A chart, a list or prices being edited. The editor stays open until what it holds is saved, so a refusal loses nothing. */
export function useRuleEdit<Typed, Value>({
  name,
  saved,
  read,
  send,
}: Editor<Typed, Value>): {
  editing: Ref<Typed | undefined>
  save(): void
} {
  const editing = useKept<Typed | undefined>(name, () => undefined)

  function closeIfSaved(): void {
    if (editing.value && isEqual(read(editing.value), saved())) editing.value = undefined
  }

  function save(): void {
    closeIfSaved()
    if (editing.value) send(read(editing.value))
  }

  watch(() => JSON.stringify(saved()), closeIfSaved)
  return { editing, save }
}
