<script setup lang="ts">
import { omitBy, uniqBy } from 'es-toolkit'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { detailNamed, detailsOf, type Detail } from '@shared/table/base/sheets/details'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import { traitKey } from '@shared/table/base/traits/traits'
import AddField from '@renderer/components/fields/AddField.vue'
import DetailList from '@renderer/components/traits/DetailList.vue'
import { useTraitLists } from '@renderer/components/traits/sheet-traits'

const sheet = defineModel<Pick<PersonalSheet, 'details' | 'player'>>({ required: true })
const { game, editing } = defineProps<{ game: string; editing?: boolean }>()

const lists = useTraitLists()
const root = useTemplateRef('root')
const offered = computed(() => lists.value?.[game]?.details ?? [])
/** Labels that have been added or emptied here. They keep their fields, so that none goes while it is typed in. */
const kept = ref(Object.keys(sheet.value.details ?? {}))

const rows = computed((): Detail[] => {
  const written = detailsOf(sheet.value, offered.value)
  if (!editing) return written
  const labels = [...offered.value, ...kept.value, ...written.map(([label]) => label)]
  return uniqBy(labels, traitKey).map((label) => [label, detailNamed(sheet.value, label) ?? ''])
})

function write(label: string, text: string): void {
  const others = omitBy(sheet.value.details ?? {}, (_, held) => traitKey(held) === traitKey(label))
  sheet.value = {
    ...sheet.value,
    details: { ...(others as Record<string, string>), ...(text && { [label]: text }) },
  }
}

/** "Sect: The Wharf" gives the text too. */
async function add(typed: string): Promise<void> {
  const [label = '', text = ''] = typed.split(/:(.*)/).map((part) => part.trim())
  if (!label) return
  kept.value.push(label)
  if (text) return write(label, text)
  await nextTick()
  const at = rows.value.findIndex(([held]) => traitKey(held) === traitKey(label))
  root.value?.querySelectorAll('textarea')[at]?.focus()
}
</script>

<template>
  <section v-if="editing || rows.length > 0" ref="root" aria-label="Details" data-fields="details">
    <h3 v-if="rows.length > 0" class="rubric">Details</h3>
    <DetailList :details="rows">
      <template v-if="editing" #default="{ label, text }">
        <textarea
          class="field"
          rows="1"
          :aria-label="label"
          :value="text"
          @input="write(label, ($event.target as HTMLTextAreaElement).value)"
        />
      </template>
    </DetailList>
    <AddField
      v-if="editing"
      class="another"
      label="Add to Details"
      example="A detail of your own, as in Born: Leith, 1994"
      @add="add"
    />
  </section>
</template>

<style scoped>
textarea.field {
  display: block;
  width: 100%;
  min-height: 0;
  padding: 2px 4px;
  font: inherit;
}
.field.another {
  height: var(--control);
  margin-top: var(--space-1);
}
</style>
