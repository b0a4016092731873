<script setup lang="ts">
import { computed } from 'vue'
import CheckList from '@renderer/components/fields/CheckList.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'

/** Who rests, and what so many days will mend. */
const rest = defineModel<string[] | undefined>({ required: true })
const { days = 0 } = defineProps<{ days?: number }>()

const { view: plan } = useMomentRead('rest.plan', () => ({ days: Math.max(0, days) }))
const ticked = computed({
  get: () => rest.value ?? [],
  set: (ids) => (rest.value = ids.length > 0 ? ids : undefined),
})
/** The Storyteller's own are offered only where rest would do something for them. */
const offered = computed(
  () =>
    plan.value?.characters.filter(
      ({ character, isInParty, text }) => isInParty || text || ticked.value.includes(character),
    ) ?? [],
)
const mending = computed(() =>
  offered.value.filter(({ character, text }) => text && ticked.value.includes(character)),
)
</script>

<template>
  <div v-if="offered.length" class="form-rows resting">
    <div class="form-row" data-fields="rest">
      <span aria-hidden="true">Who rests</span>
      <CheckList
        v-model="ticked"
        label="Who rests"
        :options="offered.map(({ character, name }) => [character, name] as const)"
      />
    </div>
    <ul v-if="mending.length" class="callout" aria-label="What rest will mend">
      <li v-for="{ character, name, text } in mending" :key="character">
        <b>{{ name }}</b> {{ text }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.resting {
  margin-top: var(--space-3);
}
ul {
  display: grid;
  gap: var(--space-1);
  overflow-wrap: anywhere;
}
b {
  margin-right: var(--space-1);
}
</style>
