<script setup lang="ts">
type Standing = Partial<Record<'npc' | 'hideNumbers' | 'offStage', boolean>>

/** An enemy's numbers start hidden, and someone who joins the party is in plain view. */
defineProps<{ standing: Standing }>()
const emit = defineEmits<{ change: [changes: Standing] }>()
</script>

<template>
  <label class="option">
    <input
      type="checkbox"
      :checked="standing.npc"
      @change="emit('change', { npc: !standing.npc, hideNumbers: !standing.npc, offStage: false })"
    />
    One of the Storyteller’s own
  </label>
  <label v-if="standing.npc || standing.hideNumbers" class="option">
    <input
      type="checkbox"
      :checked="standing.hideNumbers"
      @change="emit('change', { hideNumbers: !standing.hideNumbers })"
    />
    Hide the numbers
  </label>
  <label v-if="standing.npc || standing.offStage" class="option">
    <input
      type="checkbox"
      :checked="standing.offStage"
      @change="emit('change', { offStage: !standing.offStage })"
    />
    Off stage
  </label>
</template>
