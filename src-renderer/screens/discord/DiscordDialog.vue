<script setup lang="ts">
import { ref } from 'vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import BotSteps from './BotSteps.vue'
import ConnectedChannel from './ConnectedChannel.vue'
import FeedSteps from './FeedSteps.vue'
import { useDiscord } from './status'

const emit = defineEmits<{ close: [] }>()

const discord = useDiscord()
const mode = ref<'feed' | 'bot'>('feed')
</script>

<template>
  <ModalDialog title="Discord" :width="640" @close="emit('close')">
    <ConnectedChannel v-if="discord.view?.mode" :view="discord.view" />
    <template v-else>
      <ChoiceButtons v-model="mode" label="What to connect" :options="{ feed: 'A feed', bot: 'A bot' }" />
      <p v-if="discord.view?.trouble" class="red" role="alert">{{ discord.view.trouble }}</p>
      <FeedSteps v-show="mode === 'feed'" class="steps" />
      <BotSteps v-show="mode === 'bot'" class="steps" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.steps {
  margin-top: var(--space-3);
}
.steps :deep(ol) {
  margin: var(--space-3) 0;
  padding-left: 1.4em;
  list-style: decimal;
}
.steps :deep(li) {
  padding: 6px 0 6px 4px;
}
.steps :deep(li)::marker {
  color: var(--accent);
  font-weight: 700;
}
.steps :deep(.row) {
  margin-top: var(--space-2);
}
.steps :deep(.field) {
  flex: 1;
}
</style>
