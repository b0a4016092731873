<script setup lang="ts">
import { computed } from 'vue'
import type { HeroView } from '@shared/games/mastery/game'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import { aidKinds } from '@shared/games/mastery/vocabulary'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { ratingOptions, useSideChoices } from './side-choices'

const side = defineModel<SideDraft>({ required: true })
const { hero, heroes, opponent } = defineProps<{ hero?: HeroView; heroes: HeroView[]; opponent?: string }>()

const { groups, toggle, needsRitual, aidFrom, setAid } = useSideChoices(side, () => hero)
const offered = computed(() =>
  (['augmentWith', 'items'] as const).filter((field) => groups.value[field].picks.length > 0),
)

const others = computed(() =>
  heroes.filter(({ id, retired }) => aidFrom(id) || (id !== hero?.id && id !== opponent && !retired)),
)
</script>

<template>
  <div v-if="offered.length || others.length" class="picks">
    <div v-for="field in offered" :key="field" role="group" :aria-label="groups[field].legend">
      <p class="label">{{ groups[field].legend }}</p>
      <label v-for="{ key, label, amount } in groups[field].picks" :key class="option">
        <input type="checkbox" :checked="side[field]?.includes(key)" @change="toggle(field, key)" />
        <span class="clip">{{ label }} {{ amount }}</span>
      </label>
      <label v-if="field === 'augmentWith' && needsRitual" class="option">
        <input v-model="side.ritual" type="checkbox" /> The ritual is performed
      </label>
    </div>
    <div v-if="others.length" role="group" aria-label="Help and blessings">
      <p class="label">Help and blessings</p>
      <div v-for="other in others" :key="other.id" class="option">
        <span class="clip">{{ other.name }}</span>
        <SelectField
          :model-value="aidFrom(other.id)?.trait"
          :label="`${other.name} aids with`"
          :options="ratingOptions(other)"
          none="stands by"
          @update:model-value="setAid(other.id, $event)"
        />
        <template v-for="(aid, index) in side.aid" :key="index">
          <SelectField
            v-if="aid.character === other.id"
            v-model="aid.as"
            :label="`How ${other.name} aids`"
            :options="aidKinds"
          />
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
