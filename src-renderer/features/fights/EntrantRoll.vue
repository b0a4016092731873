<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/model/sum'
import type { InitiativeForecast } from '@shared/table/features/fights/fight-forecast'
import RollOptions from '@renderer/components/dice/RollOptions.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { defaultsOf } from '@renderer/features/rolls/drafts'
import { useMoment } from '@renderer/host/table'
import { useInitiativeRoll } from './drafts'
import type { Entrant } from './entrants'
import InitiativeField from './InitiativeField.vue'
import { untyped } from './typed-initiative'

/** One entrant's initiative, with all that she can add to its roll. */
const entrant = defineModel<Partial<Entrant>>({ required: true })
const { forecast } = defineProps<{ forecast: InitiativeForecast; name: string }>()

const { table } = useMoment()
const options = computed(() => defaultsOf(table.value, forecast.game)?.options)
const { plan, usable } = useInitiativeRoll(table, entrant, () => forecast)
const shown = computed(() =>
  plan.value ? { ...forecast, terms: plan.value.pool, total: total(plan.value.pool) } : forecast,
)
</script>

<template>
  <InitiativeField :given="entrant" :forecast="shown" :name @type="Object.assign(entrant, untyped, $event)" />
  <div class="row wrap options">
    <span v-if="forecast.traits && options?.includes('stunt')" class="option"
      ><NumberStepper v-model="entrant.stunt" :label="`${name}’s stunt`" :max="3" placeholder="0" />
      Stunt</span
    >
    <RollOptions :model-value="entrant" :roller="forecast.character" :usable />
  </div>
</template>

<style scoped>
.options {
  flex: 1 0 100%;
}
.options > :deep(.roll-options) {
  flex: 1;
  margin: 0;
}
</style>
