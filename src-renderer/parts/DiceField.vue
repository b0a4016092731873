<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed, ref, useId, useTemplateRef, watch, watchEffect } from 'vue'
import type { DieMark } from '@shared/ledger/telling'
import { counted } from '@shared/ledger/words'
import { readFaces } from '@shared/table/faces'
import DiceRow from './DiceRow.vue'

/** Undefined while the field is empty, which lets the app roll. */
const faces = defineModel<number[] | undefined>()
const {
  pool,
  most = Infinity,
  marks = [],
  sides = 10,
  label = 'Dice',
} = defineProps<{
  pool?: number
  /** More dice than this have nowhere to be recorded. */
  most?: number
  marks?: DieMark[]
  sides?: number
  label?: string
}>()

const faultId = useId()
const input = useTemplateRef('input')
const typed = ref(faces.value?.join(' ') ?? '')
const read = computed(() => {
  const reading = readFaces(typed.value, sides)
  const tooMany = 'faces' in reading && reading.faces.length > most
  return tooMany ? { fault: `This roll takes ${counted(most, 'die', 'dice')}.` } : reading
})
const fault = computed(() => ('fault' in read.value ? read.value.fault : ''))
const meant = computed(() =>
  'faces' in read.value && read.value.faces.length > 0 ? read.value.faces : undefined,
)
const dice = computed(() =>
  (meant.value ?? []).map((face, index) => ({ face, mark: marks[index] ?? 'plain' })),
)
const short = computed(() => (pool ?? 0) - dice.value.length)
/** More than this would crowd the field itself out. */
const drawn = computed(() => Math.max(pool ?? 0, dice.value.length) <= 7)

watch(meant, (now) => (faces.value = now), { flush: 'sync' })
watch(faces, (now) => {
  if (!isEqual(now && [...now], meant.value)) typed.value = now?.join(' ') ?? ''
})
// A misread die must never be taken for an empty field, which the app would roll.
watchEffect(() => input.value?.setCustomValidity(fault.value), { flush: 'post' })
</script>

<template>
  <div class="dice-entry">
    <label class="dice-field" :class="{ faulty: fault }">
      <span class="label">{{ pool === undefined ? label : counted(pool, 'die', 'dice') }}</span>
      <input
        ref="input"
        v-model="typed"
        :aria-label="label"
        :aria-invalid="!!fault"
        :aria-describedby="fault ? faultId : undefined"
        autocomplete="off"
        inputmode="numeric"
        data-first
        @invalid.prevent="input?.focus()"
      />
      <small v-if="pool !== undefined && dice.length > 0 && short !== 0">{{
        short > 0 ? `${short} more` : `${-short} too many`
      }}</small>
      <DiceRow v-if="drawn" :dice :sides :awaited="short" />
    </label>
    <small v-if="fault" :id="faultId" class="red" role="alert">{{ fault }}</small>
  </div>
</template>

<style scoped>
.dice-entry {
  flex: 1 1 230px;
  width: 100%;
  min-width: 0;
  container-type: inline-size;
}
.dice-field {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: 42px;
  padding: 0 var(--space-2) 0 var(--space-3);
  border: 2px solid var(--edge);
  border-radius: 6px;
  white-space: nowrap;
}
.dice-field:focus-within {
  border-color: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-wash);
}
.dice-field.faulty {
  border-color: var(--red);
}
input {
  flex: 1;
  width: 50px;
  min-width: 50px;
  outline: 0;
  font-size: 20px;
  font-weight: 600;
  word-spacing: 3px;
}
.dice {
  flex: none;
  flex-wrap: nowrap;
}
@container (max-width: 340px) {
  .dice-field small {
    display: none;
  }
  .dice {
    --die: 22px;
  }
}
@container (max-width: 300px) {
  .dice:has(:nth-child(6)) {
    display: none;
  }
}
</style>
