<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { MeansFields as Claim } from '@shared/games/exalted/workings/intention'
import { isMeans, meansName } from '@shared/games/exalted/workings/means'
import type { Track } from '@shared/games/exalted/workings/tracks'
import FieldRows from '@renderer/forms/FieldRows.vue'
import type { Draft, Field, Option } from '@renderer/forms/form'
import SumList from '@renderer/components/figures/SumList.vue'
import type { RollDraft } from '../drafts'
import IntervalFields from './IntervalFields.vue'
import MeansFields from './MeansFields.vue'
import SubjectSelect from '../SubjectSelect.vue'
import { useTracks } from './tracks'
import { finesses } from '../vocabulary'

/** Every command on a working that has begun: it asks which working, then whatever the command needs. */
const draft = defineModel<Draft & RollDraft & Claim & { working?: string }>({ required: true })
defineProps<{ correcting?: boolean }>()

const { tracks } = useTracks()
const verb = computed(() => draft.value.type.replace('working.', ''))
const track = computed(() => tracks.value.find(({ id }) => id === draft.value.working))

function takes({ id, next }: Track): boolean {
  const move = verb.value.endsWith('Means') ? 'changeMeans' : verb.value
  return id === draft.value.working || move === 'complicate' || next.some((allowed) => allowed === move)
}

const options = computed(() => tracks.value.filter(takes).map(({ id, intention }): Option => [id, intention]))
const lost = computed({
  get() {
    const { kind, label, rolls } = draft.value
    return track.value?.means.findLastIndex((held) => isMeans(held, { kind, label, rolls })) ?? -1
  },
  set(index) {
    const held = track.value?.means[index]
    if (held) Object.assign(draft.value, { kind: held.kind, label: meansName(held), rolls: held.rolls })
  },
})
watchEffect(() => {
  if (verb.value === 'loseMeans' && !draft.value.kind && track.value?.means.length) lost.value = 0
})

const rows: Record<string, Field[]> = {
  dropFinesse: [
    {
      key: 'to',
      label: 'Drop to',
      control: 'choice',
      options: () => finesses.filter(([to]) => to < (track.value?.finesse ?? 5) || to === draft.value.to),
      hint: 'Each point dropped is a botch. Earlier rolls stand.',
    },
  ],
  complicate: [
    {
      key: 'text',
      label: 'What goes wrong',
      control: 'prose',
      hint: 'A complication should leave the working’s main good intact. A disaster need not.',
    },
    {
      key: 'neglect',
      label: 'From neglect',
      control: 'flag',
      hint: 'It comes of missed intervals, and settles no botch.',
    },
  ],
}
</script>

<template>
  <div>
    <div class="intent which" data-fields="working">
      <slot name="lead" />
      <SubjectSelect v-model="draft.working" label="Working" :options />
    </div>
    <IntervalFields
      v-if="verb === 'roll' || verb === 'miss'"
      v-model="draft"
      :correcting
      :missing="verb === 'miss'"
      ><slot name="submit"
    /></IntervalFields>
    <template v-else>
      <div v-if="verb === 'addMeans'" data-fields="means">
        <MeansFields v-model="draft" :character="track?.character" />
      </div>
      <div v-else-if="verb === 'loseMeans'" class="form-row" data-fields="kind">
        <span aria-hidden="true">What is lost</span>
        <select v-model="lost" class="field" aria-label="What is lost">
          <option v-for="(means, index) in track?.means" :key="index" :value="index">
            {{ meansName(means) }} (+{{ means.rolls }})
          </option>
        </select>
        <small
          >Its rolls go with it{{
            track?.rules === 'core'
              ? ', and the loss counts as a botch'
              : '; with none left, the working fails'
          }}.</small
        >
      </div>
      <SumList
        v-else-if="verb === 'finalize' && track"
        data-fields="xp"
        :terms="track.price"
        label="Price in XP"
        :total="track.xp"
      />
      <p v-else-if="verb === 'abandon'">Its progress is lost, and each botch becomes a disaster.</p>
      <p v-else-if="verb === 'neutralize'">
        Events have brought it to nothing. What was paid for it, {{ track?.paid ?? 0 }} XP, returns when the
        story ends.
      </p>
      <FieldRows v-else v-model="draft" :fields="rows[verb] ?? []" />
      <div class="throw"><slot name="submit" /></div>
    </template>
  </div>
</template>

<style scoped>
.which {
  margin-bottom: var(--space-3);
}
</style>
