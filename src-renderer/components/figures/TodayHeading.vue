<script setup lang="ts">
import { computed } from 'vue'
import type { CampaignView } from '@shared/table/campaign/campaign-state'

const { campaign } = defineProps<{ campaign: CampaignView }>()

const kicker = computed(() => {
  const { weekday, era } = campaign.date
  return weekday ? `Day ${campaign.day} · ${weekday}` : era || 'Game date'
})
</script>

<template>
  <div class="clip" :title="`${campaign.date.full} (day ${campaign.day})`">
    <p class="label clip">{{ kicker }}</p>
    <h2 class="clip">
      {{ campaign.date.short }} <small v-if="campaign.date.weekday">{{ campaign.date.year }}</small>
    </h2>
  </div>
</template>
