<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Problem } from '@shared/ledger/model/refusal'

defineProps<{ problem: Problem }>()
const emit = defineEmits<{ allow: [reason: string] }>()

const asking = ref(false)
const reason = ref('')
const input = useTemplateRef('input')

async function askWhy(): Promise<void> {
  asking.value = true
  await nextTick()
  input.value?.focus()
}

function allow(): void {
  if (reason.value.trim()) emit('allow', reason.value)
  else input.value?.focus()
}
</script>

<template>
  <div class="callout refusal">
    <p role="alert">{{ problem.message }}</p>
    <template v-if="problem.code === 'rule'">
      <button v-if="!asking" type="button" class="button" @click="askWhy">Allow anyway</button>
      <span v-else class="row">
        <input
          ref="input"
          v-model="reason"
          class="field"
          aria-label="Reason for allowing it"
          placeholder="Your reason, for the record"
          @keydown.enter.prevent="allow"
        />
        <button type="button" class="button" @click="allow">Allow</button>
      </span>
    </template>
  </div>
</template>

<style scoped>
.refusal {
  display: flex;
  flex: 1 0 100%;
  flex-wrap: wrap;
  order: 99;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-1) var(--space-3);
  width: 100%;
  margin-top: var(--space-1);
  background: var(--red-wash);
  font-weight: 600;
  white-space: normal;
}
.row,
input {
  flex: 1 1 200px;
  font-weight: 400;
}
</style>
