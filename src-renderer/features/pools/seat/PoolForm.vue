<script setup lang="ts">
import { computed, ref } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import type { Changes, Draft } from '@renderer/drafts/draft'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import PoolHistory from '@renderer/players/ledger/PoolHistory.vue'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import { useReply } from '@renderer/drafts/reads'

/** Why a pool is what it is, and spending from it where a seat may. */
const draft = defineModel<Draft<'pool.adjust', 'character' | 'pool'>>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [changes: Changes<'pool.adjust'>] }>()

const gauge = computed(() => character.gauges.find(({ name }) => name === draft.value.pool))
// A preview of spending 1 tells whether a seat may spend from this pool, so that rule is not repeated here.
const { reply: trial } = useReply(() => ({ ...draft.value, by: -1, preview: true }))
const amount = ref(1)
</script>

<template>
  <FormFrame v-if="gauge">
    <p>
      <span class="figure" :class="{ red: gauge.debt }">{{ figure(gauge.value) }}</span>
      {{ ' ' }}<span class="label">{{ gauge.label }}</span>
    </p>
    <PoolHistory :character="character.id" :gauge />
    <template v-if="trial?.ok" #foot>
      <p class="row">
        <NumberTile
          v-model="amount"
          class="amount"
          label="How much"
          :from="1"
          :to="Math.min(gauge.value, 100)"
        />
        <WriteButton class="primary clip" @click="emit('send', { by: -amount })">
          Spend {{ amount }} {{ gauge.label }}
        </WriteButton>
      </p>
    </template>
  </FormFrame>
</template>

<style scoped>
.amount {
  flex: 0 0 96px;
}
</style>
