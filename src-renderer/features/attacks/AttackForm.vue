<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { characterOf } from '@renderer/components/characters/lookup'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { planOf, targetsOf, weaponIn, weaponOptions, withWeapon, type AttackDraft } from './drafts'
import StepThrow from './StepThrow.vue'

const draft = defineModel<AttackDraft>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const attacker = computed(() => characterOf(table.value, draft.value.character))
const Terms = computed(() => gameUi(attacker.value?.game)?.attacks?.Terms)
const targets = computed(() => targetsOf(table.value, attacker.value))
const { view: forecast } = useMomentRead('attack.plan', () => planOf(draft.value))
const weapon = computed({
  get: () => weaponIn(draft.value, attacker.value),
  set: (choice) => Object.assign(draft.value, withWeapon(attacker.value, choice)),
})

const byKeys = ref(false)

/** A target that is picked with the mouse is the last thing to say. The arrow keys must stay in the list. */
function toDice({ target }: Event): void {
  if (!correcting && !byKeys.value)
    (target as HTMLSelectElement).form?.querySelector<HTMLElement>('[data-first]')?.focus()
}

// A dialog changes the attacker in place, and the weapon was the other's.
watch(
  () => draft.value.character,
  () => Object.assign(draft.value, withWeapon(attacker.value)),
)
</script>

<template>
  <div>
    <div class="intent" data-fields="character defender weapon unarmed difficulty">
      <slot name="lead" />
      <select
        v-model="draft.defender"
        class="field story"
        aria-label="Target"
        @keydown="byKeys = true"
        @pointerdown="byKeys = false"
        @change="toDice"
      >
        <option v-if="!draft.defender" :value="undefined" disabled>whom</option>
        <option v-for="{ id, name } in targets" :key="id" :value="id">
          {{ name }}{{ characterOf(table, id)?.health?.down ? ' (down)' : '' }}
        </option>
      </select>
      <span class="row">
        <span class="with">with</span>
        <SelectField
          v-model="weapon"
          class="story"
          label="Weapon"
          :options="weaponOptions(attacker)"
          :unlisted="forecast?.weaponName ?? 'a weapon'"
        />
      </span>
      <component :is="Terms" v-if="Terms" v-model="draft" :forecast />
      <span v-else class="option push"
        >at
        <NumberStepper
          v-model="draft.difficulty"
          label="Difficulty"
          :max="100"
          :placeholder="String(forecast?.difficulty[0]?.[1] ?? '')"
      /></span>
    </div>
    <StepThrow v-model="draft" :forecast :character="attacker" :correcting><slot name="submit" /></StepThrow>
  </div>
</template>

<style scoped>
.story {
  max-width: max(150px, 24cqi);
}
.with {
  color: var(--ink-soft);
  font: 19px var(--serif);
}
</style>
