<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { sortBy } from 'es-toolkit'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/ledger/wording/words'
import type { FightView } from '@shared/table/features/fights/fights'
import { useActions } from '@renderer/components/entries/actions'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import { useMoment } from '@renderer/host/table'
import { controlKey } from '@renderer/shell/input/control-key'
import { nameOf } from './entrants'
import TurnRow from './TurnRow.vue'
import { rowsOf } from './turn-rows'
import { useNextTurn } from './turn-taking'

const { fight } = defineProps<{ fight: FightView }>()

/** How long the rows keep their places after a step, so that the next click lands on the same fighter. */
const holdMilliseconds = 1200

const actions = useActions()
const nextTurn = useNextTurn()
const { table, readOnly } = useMoment()
const list = useTemplateRef('list')
const spread = reactive(new Set<string>())
const held = refAutoReset<string[] | undefined>(undefined, holdMilliseconds)

const order = computed(() => sortBy(fight.order, [({ character }) => held.value?.indexOf(character) ?? 0]))

function toggle(group = ''): void {
  if (!spread.delete(group)) spread.add(group)
}

watch(
  () => fight.turn,
  () => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section class="turns" aria-label="Turn order">
    <header class="row">
      <h2 class="label clip"><span class="if-wide">Turn order · </span>Round {{ fight.round }}</h2>
      <button
        v-if="!readOnly"
        type="button"
        class="button push"
        aria-keyshortcuts="N"
        :title="`N, or ${controlKey} G from inside a field`"
        @click="nextTurn(fight)"
      >
        Next <kbd aria-hidden="true">N</kbd>
      </button>
    </header>
    <ol ref="list" :tabindex="readOnly ? 0 : undefined">
      <TurnRow
        v-for="fighters in rowsOf(order, spread)"
        :key="fighters[0].character"
        :fight
        :fighters
        :spread="spread.has(fighters[0].group ?? '')"
        @spread="toggle(fighters[0].group)"
        @step="held = order.map(({ character }) => character)"
      />
    </ol>
    <p v-if="fight.waiting.length" class="empty-note">
      Waiting for {{ listed(fight.waiting.map((character) => nameOf(table, { character }))) }}.
    </p>
    <p v-else-if="fight.turn === null" class="empty-note">Nobody is left to act.</p>
    <p v-if="!readOnly" class="row">
      <ComposeLink :call="{ type: 'fight.join' }">+ Join</ComposeLink>
      <button
        type="button"
        class="link push"
        @click="actions.perform({ type: 'fight.end', fight: fight.id })"
      >
        End the fight
      </button>
    </p>
  </section>
</template>

<style scoped>
.turns {
  display: flex;
  flex-direction: column;
  max-height: 48vh;
  padding-top: 12px;
}
header {
  min-height: 28px;
  margin-bottom: 6px;
}
ol {
  margin-inline: -10px;
  padding-inline: 10px;
  overflow: hidden auto;
  outline-offset: -2px;
}
.link {
  min-height: 24px;
}
</style>
