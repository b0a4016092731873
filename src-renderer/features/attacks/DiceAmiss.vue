<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { counted } from '@shared/ledger/wording/words'

/** In a correction: offers to bring a step's recorded dice to the number that it now takes. */
const dice = defineModel<number[]>({ required: true })
const { pool } = defineProps<{ pool: number }>()

const root = useTemplateRef('root')
const short = computed(() => pool - dice.value.length)

/** A correction never rolls, so the table rolls the missing dice and types them. */
function typeMore(): void {
  const field = root.value?.closest('form')?.querySelector<HTMLInputElement>('[data-first]')
  if (!field) return
  field.focus()
  field.setRangeText(' ', field.value.trimEnd().length, field.value.length, 'end')
}
</script>

<template>
  <p v-if="short !== 0 && pool > 0" ref="root" class="callout amiss row wrap">
    {{
      short > 0
        ? `Roll ${short} more, and type ${short === 1 ? 'it' : 'them'} after the rest.`
        : `It now takes ${counted(pool, 'die', 'dice')}.`
    }}
    <button v-if="short > 0" type="button" class="button push" @click="typeMore">
      Add {{ counted(short, 'die', 'dice') }}
    </button>
    <button v-else type="button" class="button push" @click="dice = dice.slice(0, pool)">
      Take off the last {{ short === -1 ? 'die' : `${-short} dice` }}
    </button>
  </p>
</template>

<style scoped>
.amiss {
  margin-top: var(--space-2);
  padding-block: 4px;
}
</style>
