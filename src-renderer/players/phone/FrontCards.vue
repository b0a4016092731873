<script setup lang="ts">
import { computed, watch } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import AskCard from './AskCard.vue'
import { usePlay } from './play'
import WriteButton from './WriteButton.vue'

/** What the table is waiting on her for. It stands over every tab, and takes nothing that she is building away. */
const { table } = defineProps<{ table: TableView }>()

const { mine, opened, comeForward, perform } = usePlay()
/** The newest comes first, because that is the one that the table is waiting for. */
const asks = computed(() =>
  table.pending
    .toReversed()
    .flatMap(({ ask, title }) =>
      mine.value.flatMap((character) =>
        ask?.rows.some((row) => row.character === character.id && !row.outcome)
          ? { key: `${ask.id} ${character.id}`, id: ask.id, label: ask.label, title, character }
          : [],
      ),
    ),
)
const asked = computed(() => asks.value[0])
const acting = computed(() => mine.value.find(({ id }) => id === table.fight?.turn))

watch(
  () => asked.value?.key,
  () => comeForward(asked.value?.character.id),
)
watch(() => acting.value?.id, comeForward)
</script>

<template>
  <section v-if="asked || acting" class="stack front" aria-label="Waiting for you">
    <AskCard
      v-if="asked"
      :key="asked.key"
      :ask="asked.id"
      :title="asked.title"
      :purpose="asked.label"
      :character="asked.character"
    />
    <p v-if="asks.length > 1" class="row others" role="group" aria-label="Also asked">
      <span class="label">Also asked</span>
      <button
        v-for="{ key, id, label, title, character } in asks.slice(1)"
        :key
        type="button"
        class="chip"
        @click="opened = { type: 'dice.roll', asked: id, character: character.id }"
      >
        <span class="clip">{{ mine.length > 1 ? `${character.name}: ` : '' }}{{ label ?? title }}</span>
      </button>
    </p>
    <div v-if="acting && table.fight" :key="`${table.fight.round} ${acting.id}`" class="row card turn">
      <h2 class="clip">Your turn, {{ acting.name }}</h2>
      <WriteButton
        @click="
          perform({ type: 'fight.next', fight: table.fight.id, round: table.fight.round, turn: acting.id })
        "
        >End my turn</WriteButton
      >
    </div>
  </section>
</template>

<style scoped>
.front {
  flex: none;
  gap: 6px;
  padding: var(--space-2) var(--space-2) 6px;
}
.card {
  padding: 10px var(--space-3);
  border: 1px solid var(--accent);
  border-radius: 12px;
  background: var(--accent-wash);
}
.others .label {
  flex: none;
}
.others .chip {
  flex: 0 1 auto;
  min-width: var(--touch);
}
.turn {
  padding: 5px 5px 5px var(--space-3);
}
h2 {
  flex: 1;
  font-size: 20px;
}
.turn .button {
  flex: none;
  height: var(--touch);
}
</style>
