<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { detailsOf } from '@shared/table/base/sheets/details'
import DetailList from '@renderer/components/traits/DetailList.vue'
import { useTraitLists } from '@renderer/players/phone/traits'
import { usePlay } from '@renderer/players/phone/play'

const { character } = defineProps<{ character: CharacterView }>()

const { mine, chosen } = usePlay()
const lists = useTraitLists()
const details = computed(() => detailsOf(character.sheet, lists.value?.[character.game]?.details))
const kin = computed(() => ({
  Companions: mine.value.filter(({ companionOf }) => companionOf === character.id),
  'Companion of': mine.value.filter(({ id }) => id === character.companionOf),
}))
</script>

<template>
  <template v-for="(others, heading) in kin" :key="heading">
    <template v-if="others.length > 0">
      <h2 class="label">{{ heading }}</h2>
      <p class="chips">
        <button v-for="{ id, name } in others" :key="id" type="button" class="chip" @click="chosen = id">
          <span class="clip">{{ name }}</span>
        </button>
      </p>
    </template>
  </template>
  <section v-if="details.length > 0" class="stack details" aria-label="Details">
    <h2 class="label">Details</h2>
    <DetailList :details />
  </section>
</template>

<style scoped>
/* Details are seldom wanted in play, so they go below all that she rolls with */
.details {
  order: 1;
}
</style>
