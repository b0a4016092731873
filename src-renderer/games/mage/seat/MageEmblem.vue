<script setup lang="ts">
import type { MageView } from '@shared/games/mage/game'
import PoolWheel from '../sheet/PoolWheel.vue'

defineProps<{ character: MageView }>()
</script>

<template>
  <PoolWheel
    v-if="!character.numbersHidden"
    :quintessence="character.quintessence"
    :paradox="character.paradox"
  />
</template>
