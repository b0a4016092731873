<script setup lang="ts">
import { total, type Sum } from '@shared/ledger/model/sum'
import type { DieMark } from '@shared/ledger/wording/telling'
import ThrowPad, { type Thrown } from '@renderer/players/phone/forms/ThrowPad.vue'

/** The end of any Arete roll, with the keys that would hit marked. */
const roll = defineModel<Thrown>({ required: true })
defineProps<{ forecast?: { pool: number; marks: DieMark[]; difficulty: Sum } }>()
</script>

<template>
  <ThrowPad
    :model-value="roll"
    :pool="forecast?.pool"
    :marks="forecast?.marks"
    :hits-from="forecast && total(forecast.difficulty)"
  />
</template>
