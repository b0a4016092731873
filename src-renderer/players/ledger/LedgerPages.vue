<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useRead } from '@renderer/drafts/reads'
import LedgerLine from './LedgerLine.vue'
import { newestPage, pageEntries, takesARow } from './recent'

/** A stack of cursors, one for each press of “Earlier entries”. The page on show is older than the last. */
const turned = ref<number[]>([])
const { view: olderPage } = useRead('log.show', () =>
  turned.value.length > 0 ? { olderThan: turned.value.at(-1), limit: 2 * pageEntries } : undefined,
)
const page = computed(() => olderPage.value ?? newestPage.value)
const lines = computed(() => page.value?.lines.filter(takesARow) ?? [])
const scroller = useTemplateRef('scroller')

function turnTo(pages: number[]): void {
  turned.value = pages
  scroller.value?.scrollTo(0, 0)
}
</script>

<template>
  <div ref="scroller" class="pages">
    <div>
      <p v-if="page?.more" class="row turn">
        <button type="button" class="button" @click="turnTo([...turned, page.lines[0]?.entry ?? 1])">
          Earlier entries
        </button>
      </p>
      <p v-else-if="page && lines.length === 0" class="empty-note turn">Nothing is written yet.</p>
      <ol aria-label="Ledger">
        <LedgerLine
          v-for="line in lines"
          :key="line.entry"
          :line
          :newest="!olderPage && line === lines.at(-1)"
        />
      </ol>
      <p v-if="olderPage" class="row turn">
        <button type="button" class="button" @click="turnTo(turned.slice(0, -1))">Later entries</button>
        <button type="button" class="button" @click="turnTo([])">The newest</button>
      </p>
    </div>
  </div>
</template>

<style scoped>
/* Laid out from the bottom, so it stays at the newest entry unless someone has scrolled away */
.pages {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  min-height: 0;
  overflow: hidden auto;
}
.turn {
  padding: var(--space-2) var(--space-4);
}
</style>
