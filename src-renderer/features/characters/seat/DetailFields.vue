<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed } from 'vue'
import { detailNamed, detailsOf } from '@shared/table/base/sheets/details'
import { sameTrait, traitKey } from '@shared/table/base/traits/traits'
import { useTraitLists } from '@renderer/players/phone/traits'

/** Her details and description. Each change is a merge patch on the sheet. */
const { game, sheet } = defineProps<{
  game: string
  sheet: { details?: Record<string, string>; about?: string }
}>()
const emit = defineEmits<{ change: [patch: object] }>()

const lists = useTraitLists()
const labels = computed(() =>
  uniqBy([...(lists.value?.[game]?.details ?? []), ...detailsOf(sheet).map(([label]) => label)], traitKey),
)

const textOf = ({ target }: Event): string | null => (target as HTMLInputElement).value || null

function write(label: string, event: Event): void {
  const spelt = Object.keys(sheet.details ?? {}).find((held) => sameTrait(held, label)) ?? label
  emit('change', { details: { [spelt]: textOf(event) } })
}
</script>

<template>
  <label v-for="label in labels" :key="label" class="detail">
    <span>{{ label }}</span>
    <input
      class="field"
      :value="detailNamed(sheet, label)"
      autocomplete="off"
      @input="write(label, $event)"
    />
  </label>
  <textarea
    class="field"
    aria-label="About"
    placeholder="Who she is, in a few lines"
    rows="3"
    :value="sheet.about"
    @input="emit('change', { about: textOf($event) })"
  />
</template>

<style scoped>
.detail {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  align-items: center;
  overflow-wrap: anywhere;
}
</style>
