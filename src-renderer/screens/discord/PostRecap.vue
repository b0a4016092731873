<script setup lang="ts">
import { ref } from 'vue'
import { useRequests } from '@renderer/host/requests'
import { useDiscord } from './status'

/** `entry` is the one that ended the night. */
const { entry } = defineProps<{ entry: number }>()

const discord = useDiscord()
const { problem, tryAsk } = useRequests()
const isQueued = ref(false)

async function post(): Promise<void> {
  isQueued.value = (await tryAsk('discord.recap', { entry })) !== undefined
}
</script>

<template>
  <template v-if="discord.view?.mode">
    <button type="button" class="button" @click="post">Post to Discord</button>
    <small :class="{ red: problem }" role="status">{{
      problem ?? (isQueued ? `On its way to ${discord.view.name}.` : '')
    }}</small>
  </template>
</template>
