<script setup lang="ts">
import type { MeansFields as Claim } from '@shared/games/exalted/workings/intention'
import MeansFields from './MeansFields.vue'

const means = defineModel<Claim[]>({ required: true })
defineProps<{ character?: string }>()
</script>

<template>
  <div class="list" data-fields="means" data-enter-moves>
    <div
      v-for="(held, index) in means"
      :key="index"
      class="row"
      role="group"
      :aria-label="`Means ${index + 1}`"
    >
      <MeansFields :model-value="held" :character />
      <button
        type="button"
        class="link"
        :aria-label="`Remove Means ${index + 1}`"
        @click="means = means.toSpliced(index, 1)"
      >
        Remove
      </button>
    </div>
    <button type="button" class="link" @click="means = [...means, { kind: 'components', rolls: 1 }]">
      + Means
    </button>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  width: 100%;
}
.list > .row {
  align-items: baseline;
}
.list > .link {
  justify-self: start;
}
</style>
