<script setup lang="ts">
import { computed } from 'vue'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'

/** For the commands that only name a page. None is chosen at first, since what is shared cannot be unread. */
const draft = defineModel<Draft<'page.share' | 'page.withdraw' | 'page.remove'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { view: pages } = useMomentRead('page.list', () => ({}))
const offered = computed(() =>
  pages.value?.filter(
    ({ id, shared, inSecret }) =>
      draft.value.type !== 'page.withdraw' || shared || inSecret || id === draft.value.page,
  ),
)
</script>

<template>
  <div>
    <label class="form-row" data-fields="page">
      <span>Page</span>
      <select v-model="draft.page" class="field" required>
        <option :value="undefined" disabled>Choose one</option>
        <option v-for="{ id, title } in offered" :key="id" :value="id">{{ title }}</option>
      </select>
    </label>
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>
