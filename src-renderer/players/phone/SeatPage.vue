<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed, provide, watchEffect } from 'vue'
import type { SeatIdentity } from '@shared/app-calls'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { linkingKey } from '@renderer/components/markdown/linking'
import type { Draft } from '@renderer/drafts/draft'
import { seatFeatures } from '@renderer/features/seat-registry'
import { seatGame } from '@renderer/games/seat-registry'
import BottomSheet from '../controls/BottomSheet.vue'
import LedgerPages from '../ledger/LedgerPages.vue'
import { hasNextStep, nextStepAmong } from './cards'
import FormHost from './forms/FormHost.vue'
import { formFor } from './forms/registry'
import FrontCards from './FrontCards.vue'
import { closeWhenLapsed } from './lapsing'
import MePage from './MePage.vue'
import PendingCard from './PendingCard.vue'
import { mainDraft, providePlay } from './play'
import PlayNotice from './PlayNotice.vue'
import SeatHeader from './SeatHeader.vue'
import TabBar from './TabBar.vue'
import TurnStrip from './TurnStrip.vue'

const { table, seat } = defineProps<{ table: TableView; seat: SeatIdentity }>()

const play = providePlay(seat)
const { mine, me, tab, opened, subject, may } = play
closeWhenLapsed(play, () => table, seatFeatures)
provide(linkingKey, seatFeatures.find(({ useLinking }) => useLinking)?.useLinking)
const notices = seatFeatures.flatMap(({ Notice }) => Notice ?? [])
const game = computed(() => seatGame(me.value?.game))
/** What is hers, and whatever else she could answer. An ask, an attack and her initiative have their own cards. */
const items = computed(() =>
  table.pending
    .filter(({ ask, attack, key }) => !ask && !attack && !key.startsWith('initiative:'))
    .map((item) => ({
      ...item,
      actions: item.actions.filter(({ call, form, isAside }) => !isAside && (!form || formFor(call.type))),
    }))
    .filter(({ character, actions }) => actions.length > 0 || mine.value.some(({ id }) => id === character)),
)
const waiting = computed(() =>
  items.value.filter(({ list, urgent, actions }) => hasNextStep(actions) && (urgent || list === 'owed')),
)
const nextStep = computed(() => nextStepAmong(items.value, subject.value))
const sheet = computed(() => {
  const call = opened.value as (Draft & { character?: string; by?: unknown }) | undefined
  const form = call && formFor(call.type)
  const character = mine.value.find(({ id }) => id === call?.character || id === call?.by) ?? me.value
  if (!call || !form || !character) return undefined
  const about = items.value.find(({ actions }) => actions.some((action) => isEqual(action.call, call)))
  const kicker = about?.list === 'open' ? `${character.name} · ${about.title}` : character.name
  return { call, form, character, kicker, name: JSON.stringify(call) }
})
const main = computed(() => {
  const own = game.value?.main
  return own && me.value && (own.isShown?.(table, me.value) ?? true) ? formFor(own.type) : undefined
})
const moreTabs = computed(() =>
  [game.value ?? [], seatFeatures]
    .flat()
    .flatMap(({ name, tab: own }) =>
      own && me.value && (own.isShown?.(table, me.value, may.value) ?? true)
        ? { ...own, name: `feature ${name}` as const }
        : [],
    ),
)
const FeaturePage = computed(() => moreTabs.value.find(({ name }) => name === tab.value)?.Page)

// She may turn from her mage to a familiar, who has no such tab.
watchEffect(() => me.value && tab.value === 'main' && !main.value && (tab.value = 'me'))
// On the root, so that a sheet's backdrop and focus rings take her game's accent too.
watchEffect(() => (document.documentElement.dataset.game = me.value?.game ?? ''))
</script>

<template>
  <div v-if="me && game" class="seat">
    <SeatHeader :table :me :game />
    <main>
      <component :is="Notice" v-for="(Notice, index) in notices" :key="index" />
      <FrontCards :table />
      <MePage v-if="tab === 'me'" :key="me.id" :character="me" :game :items />
      <FormHost
        v-else-if="tab === 'main' && main"
        :key="mainDraft(me.id)"
        :name="mainDraft(me.id)"
        :form="main"
        :start="game.main.start(me)"
        :character="me"
      />
      <component :is="FeaturePage" v-else-if="FeaturePage" :character="me" />
      <template v-else>
        <TurnStrip v-if="table.fight" :table />
        <!-- An entry of her own turns back to the newest page. -->
        <LedgerPages :key="subject" />
        <ul v-if="nextStep" class="next" aria-label="Next">
          <PendingCard :item="nextStep" />
        </ul>
      </template>
      <PlayNotice v-if="tab !== 'main' && !sheet" class="notice" />
    </main>
    <TabBar :main="main && game.main.tab" :more="moreTabs" :waiting="waiting.length" />
    <BottomSheet
      v-if="sheet"
      :key="sheet.name"
      :kicker="sheet.kicker"
      :title="sheet.form.title"
      @close="opened = undefined"
    >
      <FormHost :name="sheet.name" :form="sheet.form" :start="sheet.call" :character="sheet.character" />
    </BottomSheet>
  </div>
</template>

<style scoped>
.seat,
main {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.seat {
  max-width: 560px;
  height: 100%;
  margin: auto;
  box-shadow: 0 0 0 1px var(--rule);
}
main {
  flex: 1;
}
.next {
  flex: none;
  padding: 0 6px 6px;
}
.notice {
  margin: 0 var(--space-2) var(--space-2);
}
</style>
