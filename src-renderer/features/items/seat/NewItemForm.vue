<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, watch } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import type { ItemView } from '@shared/table/features/items/item-view'
import StoryField from '@renderer/components/fields/StoryField.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useReply } from '@renderer/drafts/reads'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import PickTile from '@renderer/players/controls/PickTile.vue'
import TypedTile from '@renderer/players/controls/TypedTile.vue'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import { useTraits } from '@renderer/players/phone/traits'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { dropStrayFields, kindsOf, started } from '../editing/typed-item'

/** An item's main fields. The Storyteller's editor has the rest, such as bonuses and stores. */
const draft = defineModel<Draft<'item.add', 'kind'>>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const named = <Value extends string>(values: readonly Value[]): [Value, string][] =>
  values.map((value) => [value, upperFirst(value)])

const traits = useTraits(() => character)
const abilities = computed(() =>
  named(traits.value.flatMap(({ kind, name }) => (kind === 'ability' ? name : []))),
)
const kinds = computed(() => kindsOf(table.value, character.game))
const has = (field: string): boolean =>
  kinds.value.some(({ kind, fields }) => kind === draft.value.kind && fields.includes(field))

// The rules say what each empty field stands for, and whether they would take the item.
const { reply: tried } = useReply<ItemView>(() => ({
  ...draft.value,
  name: 'Item',
  text: undefined,
  preview: true,
}))
const item = computed(() => ({
  ...(tried.value?.ok ? (tried.value.view.figures as Draft<'item.add'>) : undefined),
  ...draft.value,
}))

function set(fields: Partial<Draft<'item.add'>>): void {
  Object.assign(draft.value, fields)
}

watch(
  () => draft.value.kind,
  () => {
    dropStrayFields(table.value, character.game, draft.value)
    set({ ...started(table.value, character.game, draft.value), cost: undefined, duration: undefined })
  },
)
</script>

<template>
  <FormFrame :cautions="[tried?.ok ? tried.view.does : tried?.error.message]">
    <StoryField v-model="draft.name" label="Name" placeholder="its name" maxlength="200" />
    <div class="tiles">
      <PickTile v-model="draft.kind" label="Kind" :options="kinds.map(({ kind, label }) => [kind, label])" />
      <NumberTile
        :model-value="item.rating"
        label="Rating"
        :to="10"
        @update:model-value="set({ rating: $event || undefined })"
      />
      <PickTile
        v-if="has('ability')"
        :model-value="item.ability"
        label="Ability"
        :options="abilities"
        @update:model-value="set({ ability: $event })"
      />
      <PickTile
        v-if="has('traits')"
        :model-value="item.traits?.[1]"
        label="Dexterity and"
        :options="abilities"
        @update:model-value="set({ traits: ['Dexterity', $event ?? ''] })"
      />
      <template v-if="has('weight')">
        <PickTile
          :model-value="item.weight"
          label="Weight"
          :options="named(['light', 'medium', 'heavy'] as const)"
          @update:model-value="set({ weight: $event })"
        />
        <ChipToggle v-model="draft.artifact">Artifact</ChipToggle>
      </template>
      <template v-if="has('damage')">
        <TypedTile v-model="draft.damage" label="Damage" :placeholder="item.damage" />
        <ChipToggle :model-value="item.strength" @update:model-value="set({ strength: $event })"
          >+ Strength</ChipToggle
        >
        <PickTile
          :model-value="item.damageKind"
          label="Kind of damage"
          :options="named(damageKinds)"
          @update:model-value="set({ damageKind: $event })"
        />
      </template>
      <template v-if="has('soak')">
        <TypedTile v-model="draft.soak" label="Soak" :placeholder="item.soak" />
        <TypedTile v-model="draft.penalty" label="Penalty" :placeholder="item.penalty" />
      </template>
      <NumberTile v-if="has('arete')" v-model="draft.arete" label="Its Arete" :to="10" />
      <template v-if="draft.kind === 'charm'">
        <NumberTile
          v-for="(label, part) in { motes: 'Motes', willpower: 'Willpower' }"
          :key="part"
          :model-value="draft.cost?.[part]"
          :label
          :to="30"
          @update:model-value="set({ cost: { ...draft.cost, [part]: $event } })"
        />
        <PickTile
          :model-value="draft.duration ?? 'instant'"
          label="Lasts"
          :options="named(['instant', 'scene', 'indefinite'] as const)"
          @update:model-value="set({ duration: $event })"
        />
      </template>
    </div>
    <textarea v-model="draft.text" class="field" aria-label="Text" placeholder="What it does" rows="2" />
    <template #foot>
      <WriteButton
        class="primary"
        :disabled="!draft.name?.trim() || tried?.ok === false"
        @click="emit('send')"
        >Add</WriteButton
      >
    </template>
  </FormFrame>
</template>
