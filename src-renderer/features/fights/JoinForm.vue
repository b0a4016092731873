<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { lineUp, type Sharers } from '@shared/table/features/fights/line-up'
import type { Draft } from '@renderer/drafts/draft'
import { useMoment } from '@renderer/host/table'
import { ableToFight, isFighting, nameOf } from './entrants'
import { useInitiatives } from './forecasts'
import EntrantRoll from './EntrantRoll.vue'
import { untyped } from './typed-initiative'

const draft = defineModel<Draft<'fight.join'>>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const forecastOf = useInitiatives(() => [draft.value])
const root = useTemplateRef('root')

const choices = computed(() => {
  const among = (fighting: boolean): Sharers[] =>
    lineUp(ableToFight(table.value).filter(({ id }) => isFighting(table.value, id) === fighting))
  return [
    { heading: 'Joins', all: among(false) },
    { heading: 'Takes a new initiative', all: among(true) },
  ].filter(({ all }) => all.length > 0)
})
const chosen = computed({
  get: () => draft.value.character,
  set(character) {
    const sharers = choices.value.flatMap(({ all }) => all).find((one) => one.character === character)
    Object.assign(draft.value, untyped, {
      character,
      also: sharers?.also,
      using: undefined,
      excellency: undefined,
      spendFrom: undefined,
      stunt: undefined,
    })
  },
})
const forecast = computed(() => forecastOf({ character: chosen.value ?? '', also: draft.value.also }))

// The field arrives with the forecast, after the dialog has placed the focus.
watch(forecast, () => correcting || root.value?.querySelector<HTMLElement>('[data-initiative]')?.focus(), {
  once: true,
  flush: 'post',
})
</script>

<template>
  <div ref="root">
    <div class="entrant row wrap" data-fields="character die dice successes initiative">
      <select v-model="chosen" class="field story" aria-label="Who">
        <optgroup v-for="{ heading, all } in choices" :key="heading" :label="heading">
          <option v-for="sharers in all" :key="sharers.character" :value="sharers.character">
            {{ nameOf(table, sharers) }}
          </option>
        </optgroup>
      </select>
      <EntrantRoll
        v-if="forecast"
        :key="chosen"
        :model-value="draft"
        :forecast
        :name="nameOf(table, { character: chosen ?? forecast.character, also: draft.also })"
      />
    </div>
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>

<style scoped>
.entrant {
  gap: 0 var(--space-3);
}
</style>
