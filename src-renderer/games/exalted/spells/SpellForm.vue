<script setup lang="ts">
import { computed, useId } from 'vue'
import { circleNames } from '@shared/games/exalted/circles'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import type { Changes, Draft } from '@renderer/drafts/draft'
import { useMoment } from '@renderer/host/table'
import RollRow from '../rolls/RollRow.vue'
import { spellInHand, useSpellPlan } from './forecasts'
import SorceryFigures from './SorceryFigures.vue'

const draft = defineModel<Draft<'spell.begin', 'name'>>({ required: true })
defineProps<{ correcting?: boolean }>()
const emit = defineEmits<{ send: [changes: Changes<'spell.begin'>] }>()

const names = useId()
const { table } = useMoment()
const { spells, forecast, known, isRitual, completeName } = useSpellPlan(draft)
const source = computed(() => [known.value.book, known.value.remark].filter(Boolean).join('. '))
const inHand = computed(() => spellInHand(table.value, draft.value.character))

function setRitual({ target }: Event): void {
  const { checked } = target as HTMLInputElement
  draft.value.ritual = checked
  draft.value.motes = undefined
  draft.value.roll = checked ? undefined : {}
}

function choose(field: 'circle' | 'duration', { target }: Event): void {
  Object.assign(draft.value, { [field]: (target as HTMLSelectElement).value || undefined })
}
</script>

<template>
  <div>
    <div class="intent" data-fields="character name circle">
      <slot name="lead" />
      <StoryField
        v-model="draft.name"
        label="Spell"
        placeholder="the spell"
        :list="names"
        @change="completeName"
      />
      <datalist :id="names">
        <option v-for="spell in spells" :key="spell.name" :value="spell.name">
          {{
            spell.control
              ? 'Control spell'
              : spell.known
                ? 'Known'
                : spell.circle && circleNames[spell.circle]
          }}
        </option>
      </datalist>
      <select
        class="field"
        aria-label="Circle"
        :value="draft.circle ?? known.circle ?? ''"
        @change="choose('circle', $event)"
      >
        <option value="" disabled>Circle</option>
        <option v-for="(label, circle) in circleNames" :key="circle" :value="circle">{{ label }}</option>
      </select>
    </div>
    <div class="throw" data-fields="motes days duration ritual">
      <span v-if="isRitual" class="option"
        ><NumberStepper v-model="draft.days" label="Days" :placeholder="String(known.days ?? 0)" /> whole
        days</span
      >
      <span v-else class="option"
        ><NumberStepper v-model="draft.motes" label="Motes" :placeholder="String(known.motes ?? '?')" />
        motes</span
      >
      <span class="option"
        ><NumberStepper
          v-model="draft.willpower"
          label="Cost in Willpower"
          :placeholder="String(known.willpower ?? 0)"
        />
        Willpower</span
      >
      <label class="option"><input type="checkbox" :checked="isRitual" @change="setRitual" /> Ritual</label>
      <select
        class="field"
        aria-label="Duration"
        :value="draft.duration ?? known.duration ?? ''"
        @change="choose('duration', $event)"
      >
        <option value="">Duration not noted</option>
        <option value="instant">Instant</option>
        <option value="lasting">Lasts: keep it under Open</option>
        <option value="summoning">Summons a being</option>
      </select>
      <small class="clip">{{ source }}</small>
      <ComposeLink
        v-if="inHand && !correcting"
        class="push clip"
        :call="{ type: 'spell.shape', spell: inHand.subject }"
      >
        Go on shaping {{ inHand.title }}
      </ComposeLink>
    </div>
    <template v-if="isRitual">
      <p>
        <small>{{ forecast?.cautions.join(' ') }}</small>
      </p>
      <div class="throw">
        <button
          v-if="!correcting"
          class="button primary large push"
          @click.prevent="emit('send', { roll: undefined })"
        >
          Begin <kbd aria-hidden="true">Enter</kbd>
        </button>
        <slot v-else name="submit" />
      </div>
    </template>
    <template v-else>
      <SorceryFigures :forecast />
      <RollRow v-if="draft.roll" v-model="draft.roll" :forecast :correcting>
        <slot name="submit" />
        <button
          v-if="!correcting"
          type="button"
          class="button large"
          @click="emit('send', { roll: undefined })"
        >
          Roll later
        </button>
      </RollRow>
      <div v-else class="throw"><slot name="submit" /></div>
    </template>
  </div>
</template>
