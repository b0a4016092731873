<script setup lang="ts">
import { computed, ref } from 'vue'
import { withModifier } from '@shared/games/mage/design/choices'
import { signed } from '@shared/ledger/wording/words'
import {
  modifierKinds,
  modifierLine,
  type Modifier,
  type ModifierKind,
} from '@shared/games/mage/design/modifiers'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'

/** The default slot adds a last row to the panel. */
const modifiers = defineModel<Modifier[]>({ required: true })

const headings = Map.groupBy(modifierKinds, (kind) => modifierLine(kind).heading)
const label = ref('')
const value = ref<number | undefined>(-1)
const own = computed(() => modifiers.value.filter(({ kind }) => !kind))

const isOn = (kind: ModifierKind, value: number): boolean =>
  modifiers.value.some((one) => one.kind === kind && one.value === value)

function toggle(kind: ModifierKind, value: number): void {
  modifiers.value = isOn(kind, value)
    ? modifiers.value.filter((one) => one.kind !== kind)
    : withModifier(modifiers.value, kind, value)
}

function add(): void {
  modifiers.value = [...modifiers.value, { label: label.value, value: value.value ?? 0 }]
  label.value = ''
}
</script>

<template>
  <PopoverPanel label="Modifiers" game="mage">
    <template #trigger
      ><button type="button" class="add push" aria-label="Modifiers" title="Modifiers">±</button></template
    >
    <div class="lines">
      <div v-for="[heading, kinds] in headings" :key="heading" role="group" :aria-label="heading">
        <p class="label">{{ heading }}</p>
        <p v-for="kind in kinds" :key="kind" class="line">
          <span>{{ modifierLine(kind).label }}</span>
          <button
            v-for="step in modifierLine(kind).values"
            :key="step"
            type="button"
            :aria-label="`${modifierLine(kind).label} ${signed(step)}`"
            :aria-pressed="isOn(kind, step)"
            @click="toggle(kind, step)"
          >
            {{ signed(step) }}
          </button>
        </p>
      </div>
    </div>
    <p v-for="(modifier, index) in own" :key="index" class="row">
      {{ modifier.label }} <b>{{ signed(modifier.value) }}</b>
      <button
        type="button"
        class="link"
        :aria-label="`Remove ${modifier.label}`"
        @click="modifiers = modifiers.filter((one) => one !== modifier)"
      >
        Remove
      </button>
    </p>
    <div class="row foot">
      <form class="row" @submit.prevent="add">
        <input v-model="label" class="field" aria-label="Modifier" placeholder="Anything else" required />
        <NumberStepper v-model="value" label="Modifier’s value" :min="-100" :max="100" />
        <button type="submit" class="button">Add</button>
      </form>
      <slot />
    </div>
  </PopoverPanel>
</template>

<style scoped>
.add {
  flex: none;
  align-self: center;
  width: 24px;
  height: 24px;
  border: 1px solid var(--rule-strong);
  border-radius: 50%;
  color: var(--accent);
  font-weight: 600;
  line-height: 1;
  text-align: center;
}
.lines {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: var(--space-6);
}
.line {
  display: flex;
  align-items: center;
  gap: 2px;
  margin-top: 3px;
  font-size: var(--text-small);
  white-space: nowrap;
}
.line span {
  flex: 1;
  padding-right: var(--space-2);
}
.line button {
  width: 28px;
  height: 24px;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  color: var(--ink-soft);
  text-align: center;
}
.line [aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-fill);
  font-weight: 650;
}
.foot {
  justify-content: space-between;
  margin-top: var(--space-3);
}
</style>
