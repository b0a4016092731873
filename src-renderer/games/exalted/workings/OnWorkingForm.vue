<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import {
  describedMeans,
  meansName,
  placeOfMeans,
  type MeansAmong,
} from '@shared/games/exalted/workings/means'
import type { Track } from '@shared/games/exalted/workings/tracks'
import type { CommandName, Draft } from '@renderer/drafts/draft'
import FieldRows from '@renderer/forms/FieldRows.vue'
import type { Field, Option } from '@renderer/drafts/fields'
import SumList from '@renderer/components/figures/SumList.vue'
import IntervalFields from './IntervalFields.vue'
import MeansFields from './MeansFields.vue'
import { dropAids } from '../rolls/roll-draft'
import SubjectSelect from '../SubjectSelect.vue'
import { useTracks } from './tracks'
import { finesses } from '../vocabulary'

type OnWorking = Exclude<Extract<CommandName, `working.${string}`>, 'working.begin'>

/** Every command on a working that has begun: it asks which working, then whatever the command needs. */
const draft = defineModel<
  Draft<Exclude<OnWorking, 'working.addMeans'>> | Draft<'working.addMeans', 'kind' | 'rolls'>
>({ required: true })
defineProps<{ correcting?: boolean }>()

const { tracks } = useTracks()
const verb = computed(() => draft.value.type.replace('working.', ''))
const track = computed(() => tracks.value.find(({ id }) => id === draft.value.working))

function takes({ id, next }: Track): boolean {
  const move = verb.value.endsWith('Means') ? 'changeMeans' : verb.value
  return id === draft.value.working || move === 'complicate' || next.some((allowed) => allowed === move)
}

const options = computed(() => tracks.value.filter(takes).map(({ id, intention }): Option => [id, intention]))
/** In an amendment, the Means that the entry recorded, while it stays on the same working. */
const firstWorking = draft.value.working
const recorded = computed(() => {
  if (draft.value.type !== 'working.loseMeans' || draft.value.working !== firstWorking) return undefined
  return draft.value.among as MeansAmong | undefined
})
const lost = computed({
  get() {
    if (draft.value.type !== 'working.loseMeans') return -1
    const { kind, label, rolls } = draft.value
    const held = track.value?.means ?? []
    const among = recorded.value ?? (kind && describedMeans(held, { kind, label, rolls }))
    return among ? placeOfMeans(among, held) : -1
  },
  set(index) {
    const held = track.value?.means[index]
    if (!held || draft.value.type !== 'working.loseMeans') return
    draft.value.kind = held.kind
    draft.value.label = meansName(held)
    draft.value.rolls = held.rolls
    draft.value.among = undefined
  },
})
watchEffect(() => {
  if (draft.value.type === 'working.loseMeans' && !draft.value.kind && track.value?.means.length)
    lost.value = 0
})

const rows: { [Type in OnWorking]?: Field<Type>[] } = {
  'working.dropFinesse': [
    {
      key: 'to',
      label: 'Drop to',
      control: 'choice',
      options: (scope) =>
        finesses.filter(([to]) => to < (track.value?.finesse ?? 5) || to === scope.draft.to),
      hint: 'Each point dropped is a botch. Earlier rolls stand.',
    },
  ],
  'working.complicate': [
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
    <div class="intent lead" data-fields="working">
      <slot name="lead" />
      <SubjectSelect
        v-model="draft.working"
        label="Working"
        :options
        @change="correcting || dropAids(draft)"
      />
    </div>
    <IntervalFields
      v-if="draft.type === 'working.roll' || draft.type === 'working.miss'"
      v-model="draft"
      :correcting
      :missing="draft.type === 'working.miss'"
      ><slot name="submit"
    /></IntervalFields>
    <template v-else>
      <div v-if="draft.type === 'working.addMeans'" data-fields="means">
        <MeansFields v-model="draft" :character="track?.character" />
      </div>
      <div v-else-if="draft.type === 'working.loseMeans'" class="form-row" data-fields="kind">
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
        v-else-if="draft.type === 'working.finalize' && track"
        data-fields="xp"
        :terms="track.price"
        label="Price in XP"
        :total="track.xp"
      />
      <p v-else-if="draft.type === 'working.abandon'">
        Its progress is lost, and each botch becomes a disaster.
      </p>
      <p v-else-if="draft.type === 'working.neutralize'">
        Events have brought it to nothing. What was paid for it, {{ track?.paid ?? 0 }} XP, returns when the
        story ends.
      </p>
      <FieldRows v-else v-model="draft" :fields="rows[draft.type] ?? []" />
      <div class="throw"><slot name="submit" /></div>
    </template>
  </div>
</template>
