<script setup lang="ts">
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'
import { isUsedAtWill } from './drafts'

const { item } = defineProps<{ item: ItemView; character: CharacterView }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <p v-if="isUsedAtWill(item) && !readOnly" class="row uses unprinted">
    <button
      v-if="item.cost?.motes && !item.inUse"
      type="button"
      class="link"
      :aria-label="`Use ${item.name} from personal motes`"
      @click="actions.perform({ type: 'item.use', item: item.id, spendFrom: 'personal' })"
    >
      From personal
    </button>
    <button
      type="button"
      class="link"
      :aria-label="`${item.inUse ? 'End' : 'Use'} ${item.name}`"
      @click="actions.perform({ type: item.inUse ? 'item.end' : 'item.use', item: item.id })"
    >
      {{ item.inUse ? 'End' : 'Use' }}
    </button>
  </p>
</template>

<style scoped>
p.uses {
  flex: none;
  margin-left: auto;
  gap: var(--space-3);
  font-size: var(--text-small);
}
</style>
