<script setup lang="ts">
import { union, xor } from 'es-toolkit'
import { computed } from 'vue'
import { signed } from '@shared/ledger/wording/words'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import { aidKinds, itemKinds } from '@shared/games/mastery/vocabulary'

type Aid = NonNullable<SideDraft['aid']>[number]
type Picked = 'augmentWith' | 'items'

const side = defineModel<SideDraft>({ required: true })
const { hero, heroes, opponent } = defineProps<{ hero?: HeroView; heroes: HeroView[]; opponent?: string }>()

/** What is picked but has left the sheet stays listed, so that it can be unticked. */
function group(
  field: Picked,
  legend: string,
  offered: [key: string, label: string][],
): { field: Picked; legend: string; options: string[][] } {
  const labels = new Map(offered)
  const keys = union(
    [...labels.keys()].filter((key) => key !== side.value.trait),
    side.value[field] ?? [],
  )
  return { field, legend, options: keys.map((key) => [key, labels.get(key) ?? `${key}, no longer held`]) }
}

const groups = computed(() => {
  const { ratings = {}, items = {} } = hero?.sheet ?? {}
  return [
    group(
      'augmentWith',
      'Augment with',
      Object.entries(ratings).map(([name, rating]) => [name, `${name} ${ratingText(rating)}`]),
    ),
    group(
      'items',
      'Bonuses',
      Object.entries(items).map(([name, { kind, bonus }]) => [
        name,
        `${name} ${signed(bonus)}, ${itemKinds[kind]}`,
      ]),
    ),
  ].filter(({ options }) => options.length > 0)
})
const needsRitual = computed(() =>
  side.value.augmentWith?.some((name) => hero?.sheet.spheres[name]?.kind === 'ritual'),
)

const aidFrom = (id: string): Aid | undefined => side.value.aid?.find(({ character }) => character === id)
const others = computed(() =>
  heroes.filter(({ id, retired }) => aidFrom(id) || (id !== hero?.id && id !== opponent && !retired)),
)

function toggle(field: Picked, key = ''): void {
  side.value[field] = xor(side.value[field] ?? [], [key])
}

function setAid(character: string, { target }: Event): void {
  const trait = (target as HTMLSelectElement).value
  const rest = side.value.aid?.filter((aid) => aid.character !== character) ?? []
  side.value.aid = trait ? [...rest, { character, trait, as: aidFrom(character)?.as ?? 'help' }] : rest
}
</script>

<template>
  <div v-if="groups.length || others.length" class="picks">
    <div v-for="{ field, legend, options } in groups" :key="field" role="group" :aria-label="legend">
      <p class="label">{{ legend }}</p>
      <label v-for="[key, label] in options" :key class="option">
        <input type="checkbox" :checked="side[field]?.includes(key ?? '')" @change="toggle(field, key)" />
        <span class="clip">{{ label }}</span>
      </label>
      <label v-if="field === 'augmentWith' && needsRitual" class="option">
        <input v-model="side.ritual" type="checkbox" /> The ritual is performed
      </label>
    </div>
    <div v-if="others.length" role="group" aria-label="Help and blessings">
      <p class="label">Help and blessings</p>
      <div v-for="{ id, name, sheet } in others" :key="id" class="option">
        <span class="clip">{{ name }}</span>
        <select
          class="field"
          :aria-label="`${name} aids with`"
          :value="aidFrom(id)?.trait ?? ''"
          @change="setAid(id, $event)"
        >
          <option value="">stands by</option>
          <option v-for="(rating, trait) in sheet.ratings" :key="trait" :value="trait">
            {{ trait }} {{ ratingText(rating) }}
          </option>
        </select>
        <template v-for="(aid, index) in side.aid" :key="index">
          <select v-if="aid.character === id" v-model="aid.as" class="field" :aria-label="`How ${name} aids`">
            <option v-for="(label, kind) in aidKinds" :key="kind" :value="kind">{{ label }}</option>
          </select>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.picks {
  display: grid;
  align-content: start;
  gap: var(--space-3);
  width: 290px;
}
.option {
  display: flex;
  min-height: 24px;
  max-width: 290px;
}
</style>
