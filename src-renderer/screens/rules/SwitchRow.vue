<script setup lang="ts">
import type { Switch } from '@shared/table/campaign/switches'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import ChartEditor from './ChartEditor.vue'

const value = defineModel<Switch['initial']>({ required: true })
defineProps<{ rule: Switch }>()
</script>

<template>
  <div class="switch" :class="rule.control">
    <div>
      <b class="name">{{ rule.label }}</b>
      <p>{{ rule.says }}</p>
    </div>
    <ChoiceButtons
      v-if="rule.control === 'choice'"
      :label="rule.label"
      :options="rule.options"
      :model-value="String(value)"
      @update:model-value="value = $event ?? value"
    />
    <ChoiceButtons
      v-else-if="rule.control === 'toggle'"
      :label="rule.label"
      :options="{ off: 'Off', on: 'On' }"
      :model-value="value ? 'on' : 'off'"
      @update:model-value="value = $event === 'on'"
    />
    <ChartEditor
      v-else-if="Array.isArray(value)"
      :label="rule.label"
      :rows="value"
      :initial="rule.initial"
      @save="value = $event"
    />
  </div>
</template>

<style scoped>
.switch {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-6);
  padding: var(--space-3) 0;
  border-top: 1px solid var(--rule);
}
.switch.chart {
  align-items: start;
}
.switch > div:first-child {
  flex: 1 1 280px;
}
.name {
  font: 600 var(--text-entry) var(--serif);
}
p {
  color: var(--ink-soft);
  font-size: var(--text-small);
}
</style>
