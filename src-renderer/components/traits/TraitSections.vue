<script setup lang="ts">
import { chunk } from 'es-toolkit'
import { computed } from 'vue'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import type { Trait, TraitKind } from '@shared/table/base/traits/traits'
import AddField from '../fields/AddField.vue'
import { useSheetTraits, useTraitLists } from './sheet-traits'
import SpecialtyRows from './SpecialtyRows.vue'
import TraitLine from './TraitLine.vue'

/** Attributes, Abilities, Backgrounds and the table's own traits. The default slot follows the Abilities. */
const sheet = defineModel<Partial<TraitSheet>>({ required: true })
const { game, editing } = defineProps<{
  game: string
  editing?: boolean
  /** A word of small print beside a trait's name. */
  asideOf?: (trait: Trait) => string | undefined
}>()

const lists = useTraitLists()
const { traits, named, change, rate } = useSheetTraits(
  () => game,
  sheet,
  () => editing,
)

const kinds: { kind: TraitKind; title: string; example?: string }[] = [
  { kind: 'attribute', title: 'Attributes' },
  { kind: 'ability', title: 'Abilities', example: 'Another Ability, as in Seduction 2' },
  { kind: 'background', title: 'Backgrounds', example: 'Allies 2, Resources 3' },
  { kind: 'other', title: 'Other traits', example: 'Any trait of the table’s own, as in Essence 2' },
]

const isInField = ({ usualName }: Trait): boolean =>
  lists.value?.[game]?.inFields.some(({ name }) => name === usualName) ?? false
const isOwn = (trait: Trait): boolean => !trait.group && !isInField(trait)

/** The game's own columns, or one list cut in three. */
function columnsOf(all: Trait[]): [title: string | undefined, traits: Trait[]][] {
  const groups = [...Map.groupBy(all, ({ group }) => group)]
  if (groups.filter(([title]) => title).length > 1)
    return groups.map(([title = 'Others', some]) => [title, some])
  return chunk(all, Math.ceil(all.length / 3) || 1).map((some) => [undefined, some])
}

const sections = computed(() =>
  kinds.map((section) => {
    const isShown = (trait: Trait): boolean => Boolean(editing || trait.rating || trait.group || isOwn(trait))
    return {
      ...section,
      columns: columnsOf(traits.value.filter((trait) => trait.kind === section.kind && isShown(trait))),
    }
  }),
)

/** Reads "Allies 2", or "Allies" alone. */
function readRating(item: string): [name: string, rating: number | undefined] {
  const [, name = item, rating] = /^(.*?\S)[\s:=]+([+-]?\d+)\s*$/.exec(item.replace('−', '-')) ?? []
  return [name.trim(), rating === undefined ? undefined : Number(rating)]
}

/** Takes a list such as "Allies 2, Resources". A new trait without a number has one dot, and a known one keeps its section. */
function add(kind: TraitKind, typed: string): void {
  const items = typed.split(/[,;]/).filter((item) => item.trim())
  if (items.length === 0) return
  const ratings = items.map(readRating)
  const newcomers = ratings.filter(([name]) => kind !== 'other' && !named(name))
  change({
    traits: Object.fromEntries(ratings.map(([name, rating]) => [name, rating ?? (named(name)?.rating || 1)])),
    traitKinds: Object.fromEntries(newcomers.map(([name]) => [name, kind])),
  })
}

function remove({ usualName }: Trait): void {
  const gone = { [usualName]: null }
  change({ traits: gone, traitKinds: gone, specialties: gone })
}
</script>

<template>
  <div data-fields="traits traitKinds specialties">
    <template v-for="{ kind, title, example, columns } in sections" :key="kind">
      <section v-if="editing || columns.length > 0" :aria-label="title">
        <h3 class="rubric">{{ title }}</h3>
        <div class="thirds">
          <div v-for="([heading, column], index) in columns" :key="index" class="column">
            <h4 v-if="heading" class="label">{{ heading }}</h4>
            <TraitLine
              v-for="trait in column"
              :key="trait.usualName"
              :trait
              :editing
              :aside="asideOf?.(trait)"
              @rate="rate(trait, $event)"
            >
              <button
                v-if="isOwn(trait) || (!trait.group && trait.rating > 0)"
                type="button"
                class="link"
                :aria-label="`Remove ${trait.name}`"
                @click="remove(trait)"
              >
                ×
              </button>
            </TraitLine>
          </div>
        </div>
        <AddField v-if="editing && example" :label="`Add to ${title}`" :example @add="add(kind, $event)" />
      </section>
      <slot v-if="kind === 'ability'" />
    </template>
    <section v-if="editing" aria-label="Specialties">
      <h3 class="rubric">Specialties</h3>
      <SpecialtyRows :traits @write="(trait, specialty) => change({ specialties: { [trait]: specialty } })" />
    </section>
  </div>
</template>

<style scoped>
.column:nth-child(n + 4) .label {
  margin-top: var(--space-2);
}
.label {
  margin-bottom: 2px;
}
</style>
