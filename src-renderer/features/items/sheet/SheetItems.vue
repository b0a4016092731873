<script setup lang="ts">
import { minBy, sumBy, uniq } from 'es-toolkit'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { kindsOf } from '../editing/typed-item'
import { headingOf, itemsOnSheet } from '../lookup'
import ItemEditor from './ItemEditor.vue'
import ItemLine from './ItemLine.vue'
import { useOpenItem } from './open-item'
import StoreLine from './StoreLine.vue'

const { character } = defineProps<{ character: CharacterView; editing?: boolean }>()

interface Section {
  heading: string
  items: ItemView[]
  /** What its Add starts as. The party's section has none. */
  kind?: string
}

const { table } = useMoment()
const root = useTemplateRef('root')
const ui = gameUi(character.game)?.items
const itemEditing = useOpenItem(character)
const { open, edit, add, discard } = itemEditing
const kinds = computed(() => kindsOf(table.value, character.game))
const items = computed(() => itemsOnSheet(table.value, character))

const sections = computed((): Section[] => {
  const grouped = Map.groupBy(items.value, headingOf)
  return uniq([...kinds.value.map(({ heading }) => heading), ...grouped.keys()]).flatMap((heading) => {
    const [listed, kind] = [grouped.get(heading), kinds.value.find((one) => one.heading === heading)?.kind]
    return listed ? { heading, items: listed, kind } : []
  })
})
/** Each section goes in the shorter column. An item that is open counts as a line, so opening one moves no section. */
const columns = computed(() => {
  const both: Section[][] = [[], []]
  const height = (column: Section[]): number => sumBy(column, (section) => section.items.length + 2)
  for (const section of sections.value) minBy(both, height)?.push(section)
  return both
})
const isNewApart = computed(
  () => open.value && !open.value.id && !sections.value.some(({ heading }) => heading === open.value?.under),
)

// An item may be given away or undone while it is open.
watch(items, (now) => open.value?.id && !now.some(({ id }) => id === open.value?.id) && discard(), {
  immediate: true,
})

/** The focus goes back to the line or link that opened the item. */
watch(open, async (now, was) => {
  if (now || !was) return
  await nextTick()
  if (document.activeElement !== document.body) return
  const opener = CSS.escape(was.id ?? was.under ?? was.before.kind ?? '')
  const find = (selector: string): HTMLElement | null | undefined => root.value?.querySelector(selector)
  ;(find(`[data-opens="${opener}"]`) ?? find('.adding button'))?.focus()
})
</script>

<template>
  <div v-if="ui" ref="root">
    <div class="halves">
      <div v-for="(column, index) in columns" :key="index">
        <section
          v-for="{ heading, items: listed, kind } in column"
          :key="heading"
          :aria-label="heading"
          :class="{ unprinted: listed.every(({ withheld }) => withheld) }"
        >
          <div class="row heading">
            <h3 class="rubric">{{ heading }}</h3>
            <button
              v-if="kind"
              type="button"
              class="link"
              :aria-label="`Add to ${heading}`"
              :data-opens="heading"
              @click="add(kind, heading)"
            >
              + Add
            </button>
          </div>
          <ul>
            <li v-for="item in listed" :key="item.id" :class="{ unprinted: item.withheld }">
              <ItemEditor
                v-if="open?.id === item.id"
                :model-value="open"
                :character
                :item
                :editing="itemEditing"
              />
              <div class="item" :class="{ 'in-print': open?.id === item.id }">
                <ItemLine :item :data-opens="item.id" @click="edit(item)" />
                <p v-if="item.text" class="in-print text">{{ item.text }}</p>
                <StoreLine v-if="item.store" :item :character />
                <component :is="ui.Actions" v-if="ui.Actions && item.active" :item :character />
              </div>
            </li>
          </ul>
          <ItemEditor v-if="open?.under === heading" :model-value="open" :character :editing="itemEditing" />
        </section>
      </div>
    </div>
    <ItemEditor
      v-if="open && isNewApart"
      :key="open.before.kind"
      class="apart"
      :model-value="open"
      :character
      :editing="itemEditing"
    />
    <p class="sheet-links adding">
      <template v-if="editing">
        <button
          v-for="{ kind, label } in kinds"
          :key="kind"
          type="button"
          class="link"
          :data-opens="kind"
          @click="add(kind)"
        >
          + {{ label }}
        </button>
      </template>
      <button v-else type="button" class="link" @click="add('gear')">+ An item</button>
    </p>
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 310px), 1fr));
  gap: 0 32px;
}
.heading {
  gap: var(--space-3);
}
.heading .link {
  margin-top: 11px;
}
.rubric {
  flex: 1;
}
li {
  break-inside: avoid;
}
/* A game's actions share the item's line where they ask to, and fit */
.item {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: var(--space-3);
}
:where(.item) > :deep(*) {
  flex: 1 1 100%;
  min-width: 0;
}
.item > .item-line {
  flex-basis: auto;
  width: auto;
}
.apart {
  max-width: 460px;
}
.adding {
  margin-top: var(--space-3);
}
.text {
  color: var(--ink-soft);
  font: italic 15px var(--serif);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
@media screen {
  .in-print {
    display: none;
  }
}
</style>
