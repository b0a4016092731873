<script setup lang="ts">
import { reactive } from 'vue'
import type { ChartRow } from '@shared/table/switches'

const threshold = defineModel<number>({ required: true })
defineProps<{ charts: { label: string; rows: ChartRow[] }[] }>()

const picked = reactive<Record<string, number>>({})

/** One row from each chart, added together. */
function pick(chart: string, { target }: Event): void {
  picked[chart] = Number((target as HTMLSelectElement).value)
  threshold.value = Object.values(picked).reduce((sum, value) => sum + value, 0)
}
</script>

<template>
  <div class="form-rows charts">
    <div v-for="{ label, rows } in charts" :key="label" class="form-row">
      <span aria-hidden="true">{{ label }}</span>
      <select v-if="rows.length" class="field" :aria-label="label" @change="pick(label, $event)">
        <option value="0">Does not apply</option>
        <option v-for="(row, index) in rows" :key="index" :value="row.value">
          +{{ row.value }} · {{ row.label }}
        </option>
      </select>
      <small v-else>No rows yet. Write them under Rules, or type a number.</small>
    </div>
    <small>The rows that ship come from fan references. A hard or combined feat may take more.</small>
  </div>
</template>

<style scoped>
.charts {
  width: 400px;
}
</style>
