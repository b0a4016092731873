<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { Rote } from '@shared/games/mage/design/design'
import { mannerNames } from '@shared/games/mage/spheres'
import { signed } from '@shared/ledger/wording/words'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import type { Changes } from '@renderer/drafts/draft'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import { useCast, type CastDraft } from '../drafts/new-cast'
import CastOdds from './CastOdds.vue'
import CastOptions from './CastOptions.vue'
import CastPurpose from './CastPurpose.vue'
import HerWay from './HerWay.vue'
import ModifierPicker from './ModifierPicker.vue'
import NeededFigure from './NeededFigure.vue'
import ParadoxAtStake from './ParadoxAtStake.vue'
import SaveRote from './SaveRote.vue'
import SphereDots from '../SphereDots.vue'
import ThrowRow from './ThrowRow.vue'

const draft = defineModel<CastDraft>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()
const emit = defineEmits<{ send: [changes: Changes<'cast.begin'>] }>()

const root = useTemplateRef('root')
const { table } = useMoment()
const casting = useCast(draft, table)
const { caster, wonders, wonder, source, spheres, forecast } = casting
const { setManner, setDamage, setWonder, recall, isUsing, toggleInstrument } = casting
const { view: scene } = useMomentRead('surroundings.show', () => ({}))

function takeUp(rote: Rote): void {
  recall(rote)
  root.value?.querySelector<HTMLElement>('[data-first]')?.focus()
}
</script>

<template>
  <div ref="root">
    <div class="intent" data-fields="character effect spheres manner">
      <slot name="lead" />
      <StoryField v-model="draft.effect" label="Effect" placeholder="the effect" />
      <PopoverPanel label="Spheres" game="mage">
        <template #trigger>
          <button type="button" class="field spheres" :aria-label="`Spheres: ${spheres || 'none'}`">
            <span class="clip">{{ spheres || 'Choose Spheres' }}</span>
            <ChevronDown class="more" :size="14" />
          </button>
        </template>
        <SphereDots v-model="draft.spheres" :known="source?.spheres" :names="caster?.sheet.names" />
      </PopoverPanel>
      <ChoiceButtons
        :model-value="draft.manner"
        label="Manner"
        :options="mannerNames"
        @update:model-value="correcting ? (draft.manner = $event ?? draft.manner) : setManner($event)"
      />
    </div>
    <HerWay v-if="caster" :sheet="caster.sheet" />
    <div
      class="row wrap extras"
      data-fields="participants cult damage method wonder heals grants patients grantsTo specialty aidedBy intervalDays"
    >
      <SelectField
        v-if="wonders.length || draft.wonder"
        :model-value="draft.wonder"
        class="option lesser wonder"
        label="Cast with"
        :options="wonders.map(({ id, name }) => [id, `With ${name}`] as const)"
        none="Without a Wonder"
        unlisted="With a Wonder that is not at hand"
        @update:model-value="setWonder"
      />
      <span v-if="!correcting && source?.rotes.length" class="row wrap rotes" role="group" aria-label="Rotes">
        <TitleChips :titled="source.rotes" @choose="takeUp" />
      </span>
      <span v-if="forecast?.instruments.length" class="row wrap rotes" role="group" aria-label="Instruments">
        <button
          v-for="({ name, modifier }, index) in forecast.instruments"
          :key="index"
          type="button"
          class="chip"
          :aria-pressed="isUsing(modifier)"
          @click="toggleInstrument(modifier)"
        >
          <span class="clip">{{ name }}</span> <small>{{ signed(modifier.value) }}</small>
        </button>
      </span>
      <CastOptions v-model="draft" @damage="setDamage" />
      <CastPurpose v-model="draft" :caster :known="source?.spheres" />
      <SaveRote
        v-if="!correcting && caster && draft.effect.trim() && forecast"
        :keeper="wonder ?? caster"
        :draft
      />
    </div>
    <div class="reckoning" data-fields="modifiers targets duration threshold potency needed base">
      <SumFigure label="Difficulty" :terms="forecast?.difficulty">
        <template #control>
          <ModifierPicker v-model="draft.modifiers">
            <span class="option"
              >Base by hand
              <NumberStepper v-model="draft.base" label="Base by hand" placeholder="no" :max="100"
            /></span>
          </ModifierPicker>
        </template>
      </SumFigure>
      <NeededFigure v-model="draft" :needed="forecast?.needed" :charts="scene?.charts ?? []" />
      <ParadoxAtStake v-if="!correcting" :paradox="forecast?.paradox" />
      <CastOdds v-if="!correcting" :forecast />
    </div>
    <ThrowRow v-if="draft.roll" v-model="draft.roll" :forecast>
      <slot name="submit" />
      <button
        v-if="!correcting"
        type="button"
        class="button large"
        title="Begin the cast, and roll later"
        @click="emit('send', { roll: undefined })"
      >
        Begin
      </button>
    </ThrowRow>
    <slot v-else name="submit" />
  </div>
</template>

<style scoped src="./figures.css" />
<style scoped>
.spheres {
  max-width: max(190px, 24cqi);
}
.more {
  flex: none;
  color: var(--ink-faint);
}
.extras {
  gap: 4px var(--space-4);
  min-height: 24px;
  margin-top: var(--space-2);
}
.extras + .reckoning {
  margin-top: 6px;
}
.field.wonder {
  max-width: 220px;
}
.rotes {
  gap: 4px;
}
</style>
