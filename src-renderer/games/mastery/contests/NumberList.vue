<script setup lang="ts">
import { ref } from 'vue'
import { ratingText } from '@shared/games/mastery/ratings/scale'

/** Several ratings or amounts, typed with spaces between. A word that is no number is passed on, to be read or refused. */
const values = defineModel<(number | string)[] | undefined>()
const { ratings } = defineProps<{ label: string; ratings?: boolean }>()

const typed = ref(
  (values.value ?? [])
    .map((value) => (ratings && typeof value === 'number' ? ratingText(value) : value))
    .join(' '),
)

function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  const words = typed.value.split(/[\s,]+/).filter(Boolean)
  values.value = words.map((word) => (/^[+-]?\d+$/.test(word) ? Number(word) : word))
}
</script>

<template>
  <label class="form-row">
    <span>{{ label }}</span>
    <input
      class="field"
      :value="typed"
      :placeholder="ratings ? 'ratings, such as 15 4w' : 'amounts, such as 3 2'"
      autocomplete="off"
      @input="type"
    />
  </label>
</template>
