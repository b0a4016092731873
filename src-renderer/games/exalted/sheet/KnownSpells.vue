<script setup lang="ts">
import { union } from 'es-toolkit'
import { computed, ref, useId } from 'vue'
import { catalogue } from '@shared/games/exalted/spells/catalogue'
import { circleNames } from '@shared/games/exalted/circles'
import { spellLearned, type Spellbook } from '@shared/games/exalted/spells/learning'

const sheet = defineModel<Spellbook>({ required: true })

const names = useId()
const typed = ref('')
const control = computed({
  get: () => sheet.value.controlSpells ?? [],
  set: (spells) => (sheet.value.controlSpells = spells),
})
const known = computed(() => union(sheet.value.spells ?? [], control.value))

function learn(): void {
  Object.assign(sheet.value, spellLearned(sheet.value, typed.value))
  typed.value = ''
}

function forget(name: string): void {
  sheet.value.spells = sheet.value.spells?.filter((spell) => spell !== name)
  control.value = control.value.filter((spell) => spell !== name)
}
</script>

<template>
  <div class="spells">
    <div v-for="spell in known" :key="spell" class="row">
      <cite class="clip">{{ spell }}</cite>
      <label class="option push"
        ><input v-model="control" type="checkbox" :value="spell" :aria-label="`Control spell: ${spell}`" />
        Control</label
      >
      <button type="button" class="link" :aria-label="`Remove ${spell}`" @click="forget(spell)">
        Remove
      </button>
    </div>
    <input
      v-model="typed"
      class="field"
      aria-label="Add a spell"
      placeholder="Add a spell, then Enter"
      autocomplete="off"
      :list="names"
      @keydown.enter="typed && ($event.preventDefault(), learn())"
      @blur="learn"
    />
    <datalist :id="names">
      <option v-for="{ name, circle, book } in catalogue" :key="name" :value="name">
        {{ circleNames[circle] }}, {{ book }}
      </option>
    </datalist>
  </div>
</template>

<style scoped>
.spells {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  width: 100%;
  max-width: 460px;
}
cite {
  font-size: 16px;
  line-height: 24px;
}
</style>
