<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core'
import { onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import type { Problem } from '@shared/ledger/model/refusal'
import type { CharacterView } from '@shared/table/reads/subject-views'
import { useActions } from '@renderer/components/entries/actions'
import RefusalNote from '@renderer/forms/RefusalNote.vue'
import SheetPatchFields from './SheetPatchFields.vue'

/** The sheet, edited in place. Each edit becomes an entry once the hand has paused, or has left a text field. */
const { character } = defineProps<{ character: CharacterView }>()

const actions = useActions()
const patch = ref<Record<string, unknown>>({})
const problem = shallowRef<Problem>()
/** The patch last sent. It stays in `patch` until the edited sheet comes back. */
let sent = ''

async function save(override?: string): Promise<void> {
  const written = JSON.stringify(patch.value)
  if (written === '{}' || (written === sent && !override)) return
  sent = written
  const reply = await actions.write({
    type: 'character.edit',
    character: character.id,
    sheet: patch.value,
    override,
  })
  problem.value = reply.ok ? undefined : reply.error
}

const saveSoon = useDebounceFn(() => document.activeElement?.matches('input.field, textarea') || save(), 450)

watch(patch, (now) => {
  if (JSON.stringify(now) === '{}') [sent, problem.value] = ['', undefined]
  else void saveSoon()
})
onBeforeUnmount(() => save())
</script>

<template>
  <form @submit.prevent="save()" @focusout="saveSoon">
    <SheetPatchFields v-model="patch" :character />
    <RefusalNote v-if="problem" :problem @allow="save" />
    <button type="submit" hidden />
  </form>
</template>
