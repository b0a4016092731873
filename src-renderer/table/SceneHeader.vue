<script setup lang="ts">
import type { CampaignView } from '@shared/table/campaign'
import { useActions } from '../entries/actions'
import { useTable } from './table'

defineProps<{ campaign: CampaignView }>()

const actions = useActions()
const table = useTable()
</script>

<template>
  <header class="head">
    <div class="clip where">
      <p class="label clip">Scene {{ campaign.scene }} · Round {{ campaign.round }}</p>
      <h2 class="clip">
        {{ campaign.sceneName ?? (campaign.scene === 1 ? 'The first scene' : 'A new scene') }}
      </h2>
    </div>
    <component
      :is="game.SceneBar"
      v-for="game in table.gamesInUse.filter(({ SceneBar }) => SceneBar)"
      :key="game.name"
      :data-game="game.name"
    />
    <button type="button" class="button" @click="actions.perform({ type: 'round.end' })">
      End round {{ campaign.round }}
    </button>
    <button type="button" class="button" @click="actions.compose({ type: 'scene.end' })">End scene</button>
    <button type="button" class="button" @click="actions.compose({ type: 'story.end' })">End story</button>
  </header>
</template>

<style scoped>
.where {
  flex: 1;
}
</style>
