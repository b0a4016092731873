<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/model/sum'
import { percent, signed } from '@shared/ledger/wording/words'
import { durationName, durationNames } from '@shared/games/mage/effects/durations'
import type { MageView } from '@shared/games/mage/game'
import { mannerNames, sphereLevels, sphereName, type Sphere } from '@shared/games/mage/spheres'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import MarkRow from '@renderer/components/figures/MarkRow.vue'
import type { Changes } from '@renderer/drafts/draft'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'
import ChoiceBar from '@renderer/players/controls/ChoiceBar.vue'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import { usePlay } from '@renderer/players/phone/play'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { useCast, type CastDraft } from '../drafts/new-cast'
import { roteNamed, roteSaving } from '../drafts/rotes'
import HerWay from '../casting/HerWay.vue'
import CastFigures from './CastFigures.vue'
import CastPurpose from './CastPurpose.vue'
import ModifierChips from './ModifierChips.vue'

const draft = defineModel<CastDraft & { roll: object }>({ required: true })
const { character } = defineProps<{ character: MageView }>()
const emit = defineEmits<{ send: [changes?: Changes<'cast.begin'>] }>()

const { may, perform } = usePlay()
const casting = useCast(draft, table)
const { wonders, wonder, source, spheres, forecast, problem } = casting
const { setManner, setDamage, setWonder, recall, isUsing, toggleInstrument } = casting
const known = computed(() => sphereLevels(source.value?.spheres ?? {}))
/** A cast that she has not named goes by its Spheres. */
const effect = computed(() => draft.value.effect.trim() || spheres.value)

/** Each tap adds a dot, and the one after her last clears it. */
function raise(sphere: Sphere, most: number): void {
  draft.value.spheres[sphere] = ((draft.value.spheres[sphere] ?? 0) + 1) % (most + 1) || undefined
}
</script>

<template>
  <FormFrame :cautions="[problem?.message, ...(forecast?.reminders ?? [])]">
    <input v-model="draft.effect" class="field story" aria-label="Effect" placeholder="the effect" />
    <HerWay :sheet="character.sheet" />
    <p v-if="wonders.length" class="chips" role="group" aria-label="Cast with">
      <ChipToggle
        v-for="{ id, name } in wonders"
        :key="id"
        :model-value="id === draft.wonder"
        @update:model-value="setWonder($event ? id : undefined)"
        ><span class="clip">With {{ name }}</span></ChipToggle
      >
    </p>
    <div class="tiles" role="group" aria-label="Spheres">
      <button
        v-for="[sphere, most] in known"
        :key="sphere"
        type="button"
        class="tile"
        :aria-pressed="Boolean(draft.spheres[sphere])"
        @click="raise(sphere, most)"
      >
        {{ sphereName(sphere, character.sheet.names) }} {{ draft.spheres[sphere] || '' }}
        <MarkRow shape="dots" :n="draft.spheres[sphere] ?? 0" :of="most" aria-hidden="true" />
      </button>
    </div>
    <ChoiceBar
      :model-value="draft.manner"
      label="Manner"
      :options="mannerNames"
      @update:model-value="setManner"
    />
    <div class="tiles four">
      <template v-if="draft.needed === undefined">
        <NumberTile v-model="draft.targets" label="Targets" :to="20" />
        <NumberTile
          v-model="draft.duration"
          label="Duration"
          :to="draft.damage || draft.heals ? 0 : durationNames.length - 1"
          :words="durationName"
        />
        <NumberTile v-model="draft.potency" label="Potency" :from="1" :to="20" :usual="1" />
        <NumberTile v-model="draft.threshold" label="Threshold" :to="20" />
      </template>
      <NumberTile v-else v-model="draft.needed" label="Needed" :from="1" :to="30" />
      <NumberTile
        v-model="draft.roll.quintessence"
        label="Quint."
        :to="Math.min(10, wonder?.holds ?? character.quintessence)"
      />
      <ChipToggle v-model="draft.roll.willpower">Willpower</ChipToggle>
      <ChipToggle :model-value="draft.damage" @update:model-value="setDamage">Damage</ChipToggle>
      <ModifierChips v-model="draft.modifiers" />
    </div>
    <CastPurpose v-if="spheres" v-model="draft" :character :known="source?.spheres" />
    <template v-if="forecast">
      <p v-if="forecast.instruments.length" class="chips" role="group" aria-label="Instruments">
        <ChipToggle
          v-for="({ name, modifier }, index) in forecast.instruments"
          :key="index"
          :model-value="isUsing(modifier)"
          @update:model-value="toggleInstrument(modifier)"
          ><span class="clip">{{ name }}</span> <small>{{ signed(modifier.value) }}</small></ChipToggle
        >
      </p>
      <CastFigures :forecast />
      <p class="row wrap">
        <WriteButton @click="emit('send', { effect, roll: undefined })">Begin, and roll later</WriteButton>
        <WriteButton
          v-if="may.edit && !draft.wonder"
          @click="perform(roteSaving(character, { ...draft, effect }))"
          >{{ roteNamed(character, effect) ? 'Save the rote again' : 'Save as rote' }}</WriteButton
        >
      </p>
    </template>
    <template v-if="!spheres && source?.rotes.length">
      <h2 class="label">Or begin from a rote</h2>
      <p class="chips"><TitleChips :titled="source.rotes" @choose="recall" /></p>
    </template>
    <template #foot>
      <p v-if="forecast" class="gist">
        Difficulty <b>{{ total(forecast.difficulty) }}</b> · <b>{{ total(forecast.needed) }}</b> needed ·
        <b class="red">{{ total(forecast.paradox.plain) }}</b> Paradox ·
        <b>{{ percent(forecast.odds[0]?.succeeded ?? 0) }}</b> odds
      </p>
      <WriteButton
        v-if="spheres && draft.intervalDays"
        class="primary"
        @click="emit('send', { effect, roll: undefined })"
        >Begin the ritual</WriteButton
      >
      <ThrowPad
        v-else-if="spheres"
        :model-value="draft.roll"
        verb="Cast"
        :pool="forecast?.pool"
        :so-far="forecast"
        @send="emit('send', { effect })"
      />
      <p v-else class="empty-note">Tap a Sphere once for each dot that the effect takes.</p>
    </template>
  </FormFrame>
</template>

<style scoped>
.gist {
  color: var(--ink-soft);
  font-size: var(--text-small);
  text-align: center;
}
.gist b:not(.red) {
  color: var(--ink);
}
</style>
