<script setup lang="ts">
import { MessagesSquare } from '@lucide/vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { useDialogs } from '@renderer/shell/dialogs'
import { useDiscord } from './status'

const dialogs = useDialogs()
const discord = useDiscord()
</script>

<template>
  <span class="status" role="status">
    <button v-if="discord.alert" type="button" class="button alert" @click="dialogs.open = 'discord'">
      Discord: {{ discord.alert }}
    </button>
  </span>
  <IconButton
    v-if="!discord.alert"
    :icon="MessagesSquare"
    label="Discord"
    :class="{ connected: discord.view?.mode }"
    @click="dialogs.open = 'discord'"
  />
</template>

<style scoped>
.alert {
  white-space: nowrap;
}
.connected {
  color: var(--accent);
}
.status:not(:has(*)) {
  margin-left: calc(-1 * var(--space-1));
}
</style>
