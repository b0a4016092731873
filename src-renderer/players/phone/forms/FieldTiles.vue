<script setup lang="ts">
import { get, set } from 'es-toolkit/compat'
import { computed } from 'vue'
import type { ShownRow } from '@renderer/drafts/fields'
import { useTuckedRows } from '@renderer/drafts/tucked-rows'
import FieldTile from './FieldTile.vue'

/** Draws rows that the window draws too. `v-model` holds their values. */
const holder = defineModel<object>({ required: true })
/** `brief` is for a card that has its own way to the whole form. */
const { rows, brief } = defineProps<{ rows: ShownRow[]; brief?: boolean }>()

const { shown, hasMore, showAll } = useTuckedRows(
  () => rows.filter(({ field }) => !field.storytellers),
  () => holder.value,
)
const offersMore = computed(() => hasMore.value && !brief)
const hints = computed(() =>
  shown.value.flatMap(({ field, scope }) => field.result?.(scope) ?? field.hint ?? []),
)
</script>

<template>
  <div v-if="shown.length" class="tiles">
    <FieldTile
      v-for="{ field, scope } in shown"
      :key="field.key"
      :field
      :scope
      :model-value="get(holder, field.key)"
      @update:model-value="set(holder, field.key, $event)"
    />
    <button v-if="offersMore" type="button" class="link more" @click="showAll">More options</button>
  </div>
  <button v-else-if="offersMore" type="button" class="link" @click="showAll">More options</button>
  <small v-if="hints.length" class="hint">{{ hints.join(' · ') }}</small>
</template>

<style scoped>
.more {
  justify-content: center;
  text-align: center;
}
.hint {
  display: block;
}
</style>
