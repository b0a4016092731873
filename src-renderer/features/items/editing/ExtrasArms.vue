<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { dropStrayFields, started, type TypedItem } from './typed-item'
import './item-rows.css'

/** The weapon and armour that each of a group of extras gets. */
const items = defineModel<TypedItem[]>()
const { game } = defineProps<{ game: string }>()

const arms = [
  { kind: 'weapon', name: 'Weapon' },
  { kind: 'armour', name: 'Armour' },
]

const { table } = useMoment()
const ui = computed(() => gameUi(game)?.items)
const lacking = computed(() => arms.filter(({ kind }) => !items.value?.some((item) => item.kind === kind)))

const root = useTemplateRef('root')

/** Its link is gone once pressed, so the focus goes to its name, ready to be typed over. */
async function add(item: TypedItem): Promise<void> {
  items.value = [...(items.value ?? []), started(table.value, game, item)]
  await nextTick()
  const name = root.value?.querySelector<HTMLInputElement>(`[aria-label=${item.kind}] .name`)
  name?.focus()
  name?.select()
}

function remove(index: number): void {
  items.value = items.value?.length === 1 ? undefined : items.value?.toSpliced(index, 1)
}

watch(
  () => game,
  () => items.value?.forEach((item) => dropStrayFields(table.value, game, item)),
)
</script>

<template>
  <div v-if="ui" ref="root" class="arms" data-fields="items">
    <div v-for="(item, index) in items" :key="index" class="row wrap" role="group" :aria-label="item.kind">
      <input v-model="item.name" class="field name" :aria-label="`Name of the ${item.kind}`" required />
      <component :is="ui.Fields" :model-value="item" short />
      <button type="button" class="icon-button push" :aria-label="`No ${item.kind}`" @click="remove(index)">
        <X :size="14" />
      </button>
    </div>
    <p class="sheet-links">
      <button v-for="one in lacking" :key="one.kind" type="button" class="link" @click="add(one)">
        + {{ one.name }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.arms {
  margin-top: var(--space-2);
}
.row {
  gap: var(--space-1) var(--space-3);
}
.name {
  width: 96px;
}
.row > :deep(.item-row) {
  flex: 1 1 260px;
}
</style>
