<script setup lang="ts">
import { pickBy } from 'es-toolkit'
import { allSpheres, sphereName, type OwnNames, type Sphere, type Spheres } from '@shared/games/mage/spheres'
import DotsInput from '@renderer/components/fields/DotsInput.vue'

const spheres = defineModel<Spheres>({ required: true })
/** With `known`, the sheet's Spheres come first and the rest are faint. */
const { known } = defineProps<{ known?: Spheres; names?: OwnNames }>()

const ordered = (): Sphere[] =>
  allSpheres.toSorted((one, other) => Number(!known?.[one]) - Number(!known?.[other]))

function set(sphere: Sphere, level: number | undefined): void {
  spheres.value = pickBy({ ...spheres.value, [sphere]: level }, Boolean)
}
</script>

<template>
  <div class="spheres">
    <p v-for="sphere in ordered()" :key="sphere" class="row" :class="{ unknown: known && !known[sphere] }">
      <span aria-hidden="true">{{ sphereName(sphere, names) }}</span>
      <small v-if="known?.[sphere]">has {{ known[sphere] }}</small>
      <DotsInput
        class="push"
        :label="sphereName(sphere, names)"
        :model-value="spheres[sphere]"
        @update:model-value="set(sphere, $event)"
      />
    </p>
  </div>
</template>

<style scoped>
.spheres {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 2px var(--space-6);
  width: 100%;
  min-width: 230px;
}
.unknown {
  color: var(--ink-faint);
}
</style>
