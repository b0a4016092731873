<script setup lang="ts">
import { ref } from 'vue'
import { describeHealth } from '@shared/table/features/health/track'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import type { Line } from '@shared/table/base/declaring/line'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { useActions } from '../entries/actions'
import EntrySums from '../entries/EntrySums.vue'
import SentenceText from '../figures/SentenceText.vue'
import ModalDialog from '../layout/ModalDialog.vue'
import HealthBoxes from './HealthBoxes.vue'
import HealthLevel from './HealthLevel.vue'

const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ close: [] }>()

const actions = useActions()
const { readOnly } = useMoment()
/** A stack of cursors, one for each press of “Earlier entries”. The page on show is older than the last. */
const turned = ref<number[]>([])
const unfolded = ref<number>()
const { view } = useMomentRead('health.explain', () => ({
  character: character.id,
  olderThan: turned.value.at(-1),
  limit: 12,
}))

const changesIn = ({ wounds }: Line): Line['wounds'] =>
  wounds.filter((change) => change.character === character.id)

function amend(entry: number): void {
  emit('close')
  actions.correction = { mode: 'amend', entry }
}
</script>

<template>
  <ModalDialog
    kicker="What made it so?"
    :title="`${character.name}’s health`"
    :width="800"
    :game="character.game"
    @close="emit('close')"
  >
    <p v-if="view?.lines.length === 0" class="empty-note">Nothing has hurt {{ character.name }} so far.</p>
    <button v-if="view?.more" type="button" class="link" @click="turned.push(view.lines[0]?.entry ?? 1)">
      Earlier entries
    </button>
    <ol>
      <li v-for="line in view?.lines" :key="line.entry">
        <small>{{ line.entry }}</small>
        <div>
          <button
            type="button"
            class="sentence"
            :aria-expanded="unfolded === line.entry"
            @click="unfolded = unfolded === line.entry ? undefined : line.entry"
          >
            <SentenceText :sentence="line.sentence" /> <small>{{ line.detail }}</small>
          </button>
          <template v-if="unfolded === line.entry">
            <EntrySums :line />
            <p v-if="!readOnly" class="row">
              <button type="button" class="link" @click="amend(line.entry)">Amend</button>
              <button v-if="line.cause" type="button" class="link" @click="amend(line.cause)">
                Amend its cause, entry {{ line.cause }}
              </button>
            </p>
          </template>
        </div>
        <template v-for="({ health }, index) in changesIn(line)" :key="index">
          <HealthBoxes :health />
          <HealthLevel :health />
        </template>
      </li>
    </ol>
    <p v-if="character.health && view?.lines.length" class="row now">
      <button v-if="turned.length" type="button" class="link" @click="turned.pop()">Later entries</button>
      <b class="push">{{ describeHealth(character.health) }}</b>
    </p>
  </ModalDialog>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 36px minmax(0, 1fr) fit-content(220px) 88px;
  align-items: start;
  gap: var(--space-2);
  padding-block: 7px;
  border-bottom: 1px solid var(--rule);
}
li > :not(div) {
  margin-top: 2px;
}
li > :last-child {
  margin-top: 0;
  text-align: right;
}
.sentence {
  font: var(--text-entry)/1.2 var(--serif);
}
li .row {
  gap: var(--space-4);
}
.now {
  margin-top: var(--space-2);
}
</style>
