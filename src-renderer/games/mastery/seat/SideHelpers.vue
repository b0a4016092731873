<script setup lang="ts">
import { computed } from 'vue'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import type { HeroView } from '@shared/games/mastery/game'
import { aidKinds, keysOf } from '@shared/games/mastery/vocabulary'
import PickTile from '@renderer/players/controls/PickTile.vue'
import { table } from '@renderer/players/link/table'
import { usePlay } from '@renderer/players/phone/play'
import { ratingOptions, useSideChoices } from '../contests/side-choices'
import { heroesAt } from '../contests/sides'

/** The other players' heroes, each of whom may help or bless with one rating. */
const side = defineModel<SideDraft>({ required: true })
const { hero } = defineProps<{ hero: HeroView }>()

const { mine } = usePlay()
const { aidFrom, setAid } = useSideChoices(side, () => hero)
const helpers = computed(() =>
  heroesAt(table.value).filter(
    ({ id, retired, npc, hideNumbers, player, sheet }) =>
      id !== hero.id &&
      !retired &&
      (mine.value.some((hers) => hers.id === id) || (!npc && !hideNumbers && player)) &&
      Object.keys(sheet.ratings).length > 0,
  ),
)
</script>

<template>
  <p v-if="helpers.length" class="label" aria-hidden="true">Help and blessings</p>
  <p v-for="helper in helpers" :key="helper.id" class="tiles">
    <PickTile
      :model-value="aidFrom(helper.id)?.trait ?? ''"
      :label="`${helper.name} aids with`"
      :options="[['', 'Nothing'], ...ratingOptions(helper)]"
      @update:model-value="setAid(helper.id, $event)"
    />
    <PickTile
      v-if="aidFrom(helper.id)"
      :model-value="aidFrom(helper.id)?.as"
      :label="`How ${helper.name} aids`"
      :options="keysOf(aidKinds).map((kind) => [kind, aidKinds[kind]] as const)"
      @update:model-value="setAid(helper.id, aidFrom(helper.id)?.trait, $event)"
    />
  </p>
</template>
