<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { catalogue, sameSpell } from '@shared/games/exalted/spells/catalogue'
import { circleNames } from '@shared/games/exalted/circles'

const sheet = defineModel<{ spells?: string[]; controlSpells?: string[] }>({ required: true })

const names = useId()
const typed = ref('')
const control = computed({
  get: () => sheet.value.controlSpells ?? [],
  set: (spells) => (sheet.value.controlSpells = spells),
})
const known = computed(() => [...new Set([...(sheet.value.spells ?? []), ...control.value])])

function learn(): void {
  const name = catalogue.find((spell) => sameSpell(spell.name, typed.value))?.name ?? typed.value.trim()
  typed.value = ''
  if (!name || known.value.some((spell) => sameSpell(spell, name))) return
  // Every sorcerer has a control spell, and it is the first that she learned.
  if (known.value.length === 0) control.value = [name]
  sheet.value.spells = [...(sheet.value.spells ?? []), name]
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
