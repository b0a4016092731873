<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useReply } from '@renderer/drafts/reads'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import BonusRows from './BonusRows.vue'
import StoreRows from './StoreRows.vue'
import { dropStrayFields, kindsOf, started, typedIn, type TypedItem } from './typed-item'
import './item-rows.css'

/** Every field of one item, on a sheet or in a form. */
const item = defineModel<TypedItem>({ required: true })
const { game } = defineProps<{ game: string; owner?: CharacterView }>()

const { table } = useMoment()
const root = useTemplateRef('root')
const ui = computed(() => gameUi(game)?.items)
const kinds = computed(() => kindsOf(table.value, game))

/** The rules say what each empty field stands for. A name, text or bonus changes none of that. */
const { reply: tried } = useReply<ItemView>(() => {
  const { text, bonuses, store, ...own } = typedIn(table.value, game, item.value)
  const hasFigures = own.kind === 'weapon' || own.kind === 'armour'
  return hasFigures ? { ...own, type: 'item.add', game, name: 'Item', preview: true } : undefined
})

watch(
  () => [item.value.kind, game],
  () => {
    if (!kinds.value.some(({ kind }) => kind === item.value.kind)) item.value.kind = kinds.value[0]?.kind
    dropStrayFields(table.value, game, item.value)
    Object.assign(item.value, started(table.value, game, item.value))
    if (ui.value?.storing.includes(item.value.kind ?? '')) item.value.store ??= {}
    else if (!Object.values(item.value.store ?? {}).some(Boolean)) item.value.store = undefined
  },
)

async function add(fields: TypedItem, firstControl: string): Promise<void> {
  Object.assign(item.value, fields)
  await nextTick()
  ;[...(root.value?.querySelectorAll<HTMLElement>(firstControl) ?? [])].at(-1)?.focus()
}
</script>

<template>
  <div v-if="ui" ref="root" class="item-fields">
    <div class="row" data-fields="name kind rating">
      <input
        v-model="item.name"
        class="field story name"
        aria-label="Item’s name"
        placeholder="Its name"
        autocomplete="off"
        maxlength="200"
        required
      />
      <select v-model="item.kind" class="field" aria-label="Kind">
        <option v-for="{ kind, label } in kinds" :key="kind" :value="kind">{{ label }}</option>
      </select>
      <NumberStepper v-model="item.rating" label="Rating" title="Rating" :max="100" placeholder="·" />
    </div>
    <component
      :is="ui.Fields"
      :model-value="item"
      :owner
      :figures="tried?.ok ? tried.view.figures : undefined"
    />
    <StoreRows v-model="item.store" :label="ui.storeLabel" />
    <BonusRows v-if="item.bonuses" v-model="item.bonuses" :game :ui :owner />
    <p class="sheet-links more">
      <button
        type="button"
        class="link"
        @click="add({ bonuses: [...(item.bonuses ?? []), { on: '' }] }, '[aria-label=\'Bonus on\']')"
      >
        + Bonus
      </button>
      <button v-if="!item.store" type="button" class="link" @click="add({ store: {} }, '[aria-label$=held]')">
        + Store of {{ ui.storeLabel }}
      </button>
    </p>
    <div class="item-row" data-fields="text">
      <small>Text</small>
      <textarea
        class="field text"
        aria-label="Text"
        :value="item.text"
        @input="item.text = ($event.target as HTMLTextAreaElement).value || undefined"
        @keydown.enter.exact.prevent="($event.target as HTMLTextAreaElement).form?.requestSubmit()"
      />
    </div>
    <div class="row wrap foot">
      <label class="option" title="Worn, carried or in force">
        <input
          type="checkbox"
          :checked="item.active ?? true"
          @change="item.active = !(item.active ?? true)"
        />
        Active
      </label>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.item-fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
.name {
  flex: 1;
  width: 0;
}
.more {
  margin: 0 0 0 60px;
}
textarea.field.text {
  min-height: var(--control);
  font: italic 16px var(--serif);
}
.foot {
  gap: var(--space-1) var(--space-3);
}
</style>
