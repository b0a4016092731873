<script setup lang="ts">
import { ref, watch } from 'vue'
import { ratingText, readRating } from '@shared/games/mastery/ratings/scale'

/** What cannot be read is passed on as typed, so that the refusal can quote it. */
const rating = defineModel<number | string | undefined>()
/** Emptied, an `optional` one leaves the draft. */
const { optional } = defineProps<{ label: string; optional?: boolean }>()

const textOf = (value?: number | string): string =>
  typeof value === 'number' ? ratingText(value) : (value ?? '')
const meaning = (text: string): number | string | undefined =>
  readRating(text) ?? (optional && !text.trim() ? undefined : text)
const typed = ref(textOf(rating.value))

watch(rating, (now) => {
  if (now !== meaning(typed.value)) typed.value = textOf(now)
})

function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  rating.value = meaning(typed.value)
}
</script>

<template>
  <input
    class="field rating"
    :aria-label="label"
    :aria-invalid="typeof rating === 'string'"
    :value="typed"
    :placeholder="optional ? 'none' : '5w'"
    autocomplete="off"
    @input="type"
    @focus="($event.target as HTMLInputElement).select()"
  />
</template>

<style scoped>
.rating {
  flex: none;
  width: 44px;
  font-weight: 600;
  text-align: center;
}
.rating[aria-invalid='true'] {
  border-color: var(--red);
}
</style>
