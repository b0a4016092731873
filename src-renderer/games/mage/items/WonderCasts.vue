<script setup lang="ts">
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import { useActions } from '@renderer/components/entries/actions'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import { castWith, isWonder } from '../drafts/belongings'

defineProps<{ item: ItemView; character: CharacterView }>()

const actions = useActions()
</script>

<template>
  <p v-if="isWonder(item)" class="row wrap casts">
    <TitleChips
      :titled="item.figures.rotes"
      @choose="actions.compose(castWith(item, character.id, $event))"
    />
    <ComposeLink class="push" :aria-label="`Cast with ${item.name}`" :call="castWith(item, character.id)">
      Cast with it
    </ComposeLink>
  </p>
</template>

<style scoped>
.casts {
  gap: var(--space-1);
  min-height: 28px;
}
</style>
