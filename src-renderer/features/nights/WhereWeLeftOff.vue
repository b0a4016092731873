<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import { playedOnText } from '@shared/table/base/time/calendar'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { useApplication } from '@renderer/host/application'

/** Greets the table when a campaign is opened again, until the first new entry. */
const { table } = defineProps<{ table: TableView }>()

const application = useApplication()
const dismissed = ref(false)
const shown = computed(
  () =>
    !dismissed.value &&
    table.head > 0 &&
    table.head === application.view?.arrival?.head &&
    !application.view.arrival.isNew,
)

const summary = computed(() => {
  const { night, campaign, pending } = table
  const titles = (list: string): string => {
    const all = pending.filter((item) => item.list === list).map(({ title }) => title)
    return (
      [...all.slice(0, 3), ...(all.length > 3 ? [counted(all.length - 3, 'more', 'more')] : [])].join('; ') ||
      'nothing'
    )
  }
  return [
    night &&
      `Game night ${night.number}${night.title ? `, ${night.title},` : ''} was played on ${playedOnText(night.playedOn)}${night.status === 'open' ? ', and has not been ended' : ''}.`,
    `It is ${campaign.date.text}, in ${campaign.sceneName ? `the scene “${campaign.sceneName}”` : `scene ${campaign.scene}`}.`,
    `Open: ${titles('open')}. Owed: ${titles('owed')}.`,
  ]
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <section v-if="shown" aria-label="Where we left off">
    <p class="clamp" :title="summary"><b>Where we left off.</b> {{ summary }}</p>
    <button type="button" class="link" @click="dismissed = true">Dismiss</button>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: none;
  align-items: start;
  gap: var(--space-4);
  padding: 10px var(--space-5);
  background: var(--accent-wash);
  overflow-wrap: anywhere;
}
p {
  flex: 1;
  font: 16px/1.3 var(--serif);
  -webkit-line-clamp: 5;
}
/* The rails say the rest, and the composer needs the room */
@media (max-height: 800px) {
  p {
    -webkit-line-clamp: 3;
  }
}
</style>
