<script setup lang="ts">
import { computed } from 'vue'
import type { SetRules, Switch } from '@shared/table/switches'
import { useRead } from '../host/reading'
import { useMoment, useTable } from '../table/table'
import SwitchRow from './SwitchRow.vue'

const draft = defineModel<{ rules: SetRules }>({ required: true })
defineProps<{ correcting?: boolean }>()

const table = useTable()
const { viewpoint } = useMoment()
const { view } = useRead('rules.show', () => viewpoint.value)
const switches = computed(
  () =>
    view.value
      ?.filter(({ game }) => table.view?.campaign.games.includes(game))
      .flatMap((game) => game.switches) ?? [],
)

function set(key: string, value: Switch['initial']): void {
  draft.value.rules = { ...draft.value.rules, [key]: value }
}
</script>

<template>
  <div>
    <SwitchRow
      v-for="rule in switches"
      :key="rule.key"
      :rule
      :model-value="draft.rules[rule.key] ?? rule.value"
      @update:model-value="set(rule.key, $event)"
    />
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>
