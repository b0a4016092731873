<script setup lang="ts">
import { computed } from 'vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { damageKindOptions } from '@renderer/components/health/kind-options'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import { useMoment } from '@renderer/host/table'
import { everyoneAt } from '@renderer/components/characters/lookup'
import type { CastDraft } from '../drafts/new-cast'

/** What most casts do without: damage, company and a description. */
const draft = defineModel<CastDraft>({ required: true })
const emit = defineEmits<{ damage: [isDirect: boolean] }>()

const { table } = useMoment()
const mages = computed(() => everyoneAt(table.value).filter(({ game }) => game === 'mage'))
const others = computed(() =>
  mages.value.filter(
    ({ id, retired }) => roleOf(id) !== 'none' || (!retired && id !== draft.value.character),
  ),
)
const equals = computed(() => mages.value.filter(({ id }) => roleOf(id) === 'equal'))
const company = computed(() =>
  [
    ...mages.value.filter(({ id }) => roleOf(id) !== 'none').map(({ name }) => name),
    ...(draft.value.cult ? ['acolytes'] : []),
  ].join(', '),
)

function roleOf(id: string): 'none' | 'equal' | 'assistant' {
  return draft.value.participants.find(({ character }) => character === id)?.role ?? 'none'
}

function setRole(character: string, role?: ReturnType<typeof roleOf>): void {
  const rest = draft.value.participants.filter((one) => one.character !== character)
  draft.value.participants = !role || role === 'none' ? rest : [...rest, { character, role }]
  if (role !== 'equal' && draft.value.cultOwner === character) draft.value.cultOwner = undefined
}
</script>

<template>
  <label class="option"
    ><input type="checkbox" :checked="draft.damage" @change="emit('damage', !draft.damage)" /> Direct
    damage</label
  >
  <SelectField
    v-if="draft.damage"
    v-model="draft.damageKind"
    class="option lesser"
    label="Kind of damage"
    :options="damageKindOptions"
    none="lethal, or bashing by Mind"
  />
  <PopoverPanel label="In concert" game="mage">
    <template #trigger>
      <button type="button" class="link clip company">
        {{ company ? `With ${company}` : 'In concert' }}
      </button>
    </template>
    <div class="form-rows panel">
      <div v-for="{ id, name } in others" :key="id" class="form-row">
        <span class="clip who" aria-hidden="true">{{ name }}</span>
        <ChoiceButtons
          :label="name"
          :model-value="roleOf(id)"
          :options="{ none: 'No part', equal: 'Equal', assistant: 'Assistant' }"
          @update:model-value="setRole(id, $event)"
        />
      </div>
      <div class="form-row">
        <span aria-hidden="true">Cult dice</span>
        <span class="row">
          <NumberStepper v-model="draft.cult" label="Cult dice" :max="100" />
          <select v-if="equals.length" v-model="draft.cultOwner" class="field" aria-label="Whose Cult">
            <option :value="undefined">for the leader</option>
            <option v-for="{ id, name } in equals" :key="id" :value="id">for {{ name }}</option>
          </select>
        </span>
      </div>
      <small
        >Equals each roll, and each take the Paradox. Assistants add a success each, five at most. A cast
        takes one kind or the other.</small
      >
    </div>
  </PopoverPanel>
  <PopoverPanel label="Method" game="mage">
    <template #trigger
      ><button type="button" class="link">{{ draft.method ? 'Method noted' : 'Method' }}</button></template
    >
    <div class="form-rows panel">
      <textarea
        class="field"
        aria-label="How it is done"
        placeholder="What the mage does, how it looks, how long it takes"
        :value="draft.method"
        @input="draft.method = ($event.target as HTMLTextAreaElement).value || undefined"
      />
      <small
        >Does the paradigm allow it? Does it call for a mundane Ability? Sharing a sense with others takes
        Mind 2 beside the sensing Sphere.</small
      >
    </div>
  </PopoverPanel>
</template>

<style scoped>
.panel {
  width: 380px;
}
.company {
  max-width: 220px;
}
.who {
  max-width: 100%;
}
</style>
