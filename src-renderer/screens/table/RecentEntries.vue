<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import LedgerEntry from '@renderer/components/entries/LedgerEntry.vue'
import AttackBlock from '@renderer/features/attacks/ledger/AttackBlock.vue'
import { attackBlocks } from '@renderer/features/attacks/ledger/blocks'
import { readsPainted } from '@renderer/host/transport'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { controlKey } from '@renderer/shell/input/control-key'
import { useMoment } from '@renderer/host/table'
import { editRuns } from './edit-runs'
import { useReadingPlace } from './reading-place'

/** About an evening's play. The History screen has the rest, on a virtual list. */
const pageEntries = 60
const leastEntryPixels = 39

/** The entries that can be in sight are drawn first, and then the rest of the page. */
const limit = ref(Math.min(pageEntries, Math.ceil(innerHeight / leastEntryPixels)))
onMounted(() => readsPainted().then(() => (limit.value = pageEntries)))

const { readOnly } = useMoment()
const { view } = useMomentRead('log.show', () => ({ corrections: false, quiet: false, limit: limit.value }))
const lines = computed(() => view.value?.lines ?? [])
const runs = computed(() => editRuns(lines.value))
/** The run of sheet edits that is shown in full, by its first entry. */
const spread = ref<number>()
const tucked = computed(
  () => new Set([...runs.value.values()].filter(([first]) => first !== spread.value).flat()),
)
const blocks = computed(() => attackBlocks(lines.value))
/** An earlier attack that is over takes one row, until it is opened. */
const latestBlocks = computed(() => [...new Set(blocks.value.values())].slice(-2))
const unfolded = ref<number>()
const scroller = useTemplateRef('scroller')
const { unseen, toNewest } = useReadingPlace(scroller, () => lines.value.map(({ entry }) => entry))
</script>

<template>
  <div ref="scroller" class="recent">
    <div v-if="unseen > 0" class="arrivals">
      <button type="button" class="button" @click="toNewest">
        {{ counted(unseen, 'new entry', 'new entries') }} ↓
      </button>
    </div>
    <p v-if="view && lines.length === 0" class="empty-note">
      {{
        readOnly
          ? 'Nothing is written yet.'
          : `Nothing is written yet. Add the party on the left, then make the first entry below, or press ${controlKey} K.`
      }}
    </p>
    <ol aria-label="Ledger">
      <li v-if="view?.more && !readOnly" class="earlier">
        <RouterLink class="link" to="/history">Earlier entries are in History</RouterLink>
      </li>
      <template v-for="line in lines" :key="line.entry">
        <li v-if="tucked.has(runs.get(line.entry)?.[0] ?? 0)" class="earlier">
          <button type="button" class="link" @click="spread = runs.get(line.entry)?.[0]">
            {{ runs.get(line.entry)?.length }} earlier changes to this sheet
          </button>
        </li>
        <AttackBlock
          v-if="blocks.get(line.entry)?.[0] === line"
          v-model:unfolded="unfolded"
          :lines="blocks.get(line.entry) ?? []"
          :is-recent="latestBlocks.some(([first]) => first === line)"
        />
        <LedgerEntry
          v-else-if="!tucked.has(line.entry) && !blocks.has(line.entry)"
          :line
          :unfolded="unfolded === line.entry"
          @toggle="unfolded = unfolded === line.entry ? undefined : line.entry"
        />
      </template>
    </ol>
  </div>
</template>

<style scoped>
.recent {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  min-height: 80px;
  overflow: hidden auto;
  contain: content;
  background: linear-gradient(var(--rule), var(--rule)) 46px 0 / 1px 100% no-repeat;
  scrollbar-width: thin;
}
/* Most of the page is scrolled out of sight, and would otherwise be laid out and painted with every entry. */
.entry:not(.unfolded) {
  content-visibility: auto;
  contain-intrinsic-block-size: auto 39px;
}
.empty-note {
  padding-inline: 60px var(--space-5);
}
.arrivals {
  position: sticky;
  z-index: 1;
  bottom: 0;
}
.arrivals .button {
  position: absolute;
  bottom: var(--space-2);
  left: 50%;
  border-color: var(--accent);
  box-shadow: var(--lift);
  color: var(--accent);
  translate: -50%;
}
.earlier {
  padding: var(--space-2) 60px;
}
</style>
