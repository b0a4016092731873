<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { nameOptions } from '@renderer/drafts/fields'
import { seatGame } from '@renderer/games/seat-registry'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import PickTile from '@renderer/players/controls/PickTile.vue'
import { table } from '@renderer/players/link/table'
import { targetsOf, weaponIn, weaponOptions, withWeapon, type AttackDraft } from '../drafts'
import StepFrame from './StepFrame.vue'

const draft = defineModel<AttackDraft>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const Terms = computed(() => seatGame(character.game)?.attacks?.Terms)
const targets = computed(() => nameOptions(targetsOf(table.value, character)))
</script>

<template>
  <StepFrame v-slot="{ forecast }" :model-value="draft" :character @send="emit('send')">
    <p v-if="targets.length === 0">There is nobody here to attack.</p>
    <div v-else class="tiles">
      <PickTile v-model="draft.defender" label="Target" :options="targets" />
      <PickTile
        :model-value="weaponIn(draft, character)"
        label="Weapon"
        :options="weaponOptions(character)"
        @update:model-value="Object.assign(draft, withWeapon(character, $event))"
      />
      <component :is="Terms" v-if="Terms" :model-value="draft" :forecast />
      <NumberTile
        v-else
        v-model="draft.difficulty"
        label="Difficulty"
        :from="2"
        :to="10"
        :usual="forecast?.difficulty[0]?.[1]"
      />
    </div>
  </StepFrame>
</template>
