<script setup lang="ts">
import { computed } from 'vue'
import { pendingOptions } from '@renderer/forms/form'
import { useRead } from '@renderer/host/live-reads'
import { useMoment } from '@renderer/host/table'
import { rollIn, type RollDraft } from '../drafts'
import RollRow from '../RollRow.vue'
import SorceryFigures from './SorceryFigures.vue'
import SubjectSelect from '../SubjectSelect.vue'

/** Shaping a spell, countering one, or completing a Ritual. */
const draft = defineModel<RollDraft & { type: string; spell?: string; by?: string }>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table, viewpoint } = useMoment()
const options = computed(() =>
  table.value ? pendingOptions('spell')({ table: table.value, draft: { type: draft.value.type } }) : [],
)
const { view: forecast } = useRead('spell.next', () => {
  const { spell, by } = draft.value
  return spell === undefined ? undefined : { ...viewpoint.value, spell, by, ...rollIn(draft.value) }
})
</script>

<template>
  <div>
    <div class="intent" data-fields="spell by">
      <slot name="lead" />
      <SubjectSelect v-model="draft.spell" label="Spell" :options />
    </div>
    <div v-if="draft.type === 'spell.complete'" class="throw">
      <small>{{ forecast?.cautions.join(' ') }}</small>
      <slot name="submit" />
    </div>
    <template v-else>
      <SorceryFigures :forecast />
      <RollRow v-model="draft" :forecast :correcting><slot name="submit" /></RollRow>
    </template>
  </div>
</template>
