<script setup lang="ts">
import { computed } from 'vue'
import SentenceText from '@renderer/components/figures/SentenceText.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useRead } from '@renderer/drafts/reads'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { characterWith, table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import { usePlay } from '@renderer/players/phone/play'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { itemOf } from '../lookup'

/** One item in full, with its history and what its owner may change. */
const draft = defineModel<Draft<'item.edit', 'item' | 'changes'>>({ required: true })
const emit = defineEmits<{ send: [] }>()

const { may, opened } = usePlay()
const item = computed(() => itemOf(table.value, draft.value.item))
const mayEdit = computed(() => may.value.edit && !!item.value?.character)
const isBeingBuilt = computed(() => characterWith(item.value?.character)?.beingBuilt)
const mayBuild = computed(() => mayEdit.value && isBeingBuilt.value)
const mayGive = computed(() => isBeingBuilt.value || !item.value?.isPersonal)
const { view: history } = useRead('item.explain', () => ({ item: draft.value.item, limit: 20 }))

const edited = computed(() => ({ ...item.value, ...draft.value.changes }))
const text = computed({
  get: () => (edited.value.text as string | null | undefined) ?? '',
  set: (typed) => (draft.value.changes.text = typed || null),
})
const rating = computed({
  get: () => edited.value.rating ?? undefined,
  set: (dots) => (draft.value.changes.rating = dots || null),
})
const active = computed({
  get: () => edited.value.active === true,
  set: (on) => (draft.value.changes.active = on),
})
</script>

<template>
  <FormFrame v-if="item">
    <h3>
      {{ item.name }} <small>{{ item.about }}</small>
    </h3>
    <p v-if="item.does">{{ item.does }}</p>
    <textarea v-if="mayEdit" v-model="text" class="field" aria-label="Text" placeholder="Text" rows="3" />
    <p v-else-if="item.text" class="text">{{ item.text }}</p>
    <p v-if="mayEdit" class="tiles">
      <ChipToggle v-model="active">Active</ChipToggle>
      <NumberTile v-if="mayBuild" v-model="rating" label="Rating" :to="10" />
    </p>
    <h4 class="label">History</h4>
    <ol aria-label="History">
      <li v-for="{ line, by, balance } in history?.steps.toReversed()" :key="line.entry">
        <SentenceText :sentence="line.sentence" /> <small v-if="by">It then held {{ balance }}.</small>
      </li>
    </ol>
    <template #foot>
      <p v-if="item.character" class="row">
        <button
          v-if="mayGive"
          type="button"
          class="button"
          @click="opened = { type: 'item.give', item: item.id }"
        >
          Give
        </button>
        <button
          v-if="mayBuild"
          type="button"
          class="button"
          @click="opened = { type: 'item.remove', item: item.id }"
        >
          Remove
        </button>
        <WriteButton
          v-if="mayEdit"
          class="primary"
          :disabled="Object.keys(draft.changes).length === 0"
          @click="emit('send')"
          >Save</WriteButton
        >
      </p>
    </template>
  </FormFrame>
</template>

<style scoped>
h3 {
  font-size: 22px;
  overflow-wrap: anywhere;
}
li,
.text {
  font: 17px/1.3 var(--serif);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
