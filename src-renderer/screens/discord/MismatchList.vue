<script setup lang="ts">
import { computed } from 'vue'
import { mismatchText } from '@shared/discord-mismatch'
import type { DiscordView } from '@shared/discord-view'
import { counted } from '@shared/ledger/wording/words'
import { useRequests } from '@renderer/host/requests'
import CopyLink from './CopyLink.vue'

const { view } = defineProps<{ view: DiscordView }>()

const mostListed = 50

const { problem, tryAsk } = useRequests()
const elsewhere = computed(() => view.mismatches.filter((found) => found.problem === 'elsewhere').length)
</script>

<template>
  <section aria-label="Messages to check">
    <p class="red">
      These messages differ from the ledger.
      <template v-if="!view.name">Connect as before, or delete them in Discord.</template>
      <template v-else>If one stays listed, delete it in Discord.</template>
    </p>
    <ul tabindex="0">
      <li v-for="(found, index) in view.mismatches.slice(0, mostListed)" :key="index" class="row">
        <span class="what">
          {{ mismatchText(found) }}
          <small class="clip">{{ found.text }}</small>
        </span>
        <CopyLink v-if="found.link" :link="found.link" label="Copy the message’s link" bare />
      </li>
      <li v-if="view.mismatches.length > mostListed">And {{ view.mismatches.length - mostListed }} more.</li>
    </ul>
    <p class="throw">
      <template v-if="view.name">
        <button
          v-if="view.mismatches.length > elsewhere"
          type="button"
          class="button"
          @click="tryAsk('discord.retry', {})"
        >
          Try again
        </button>
        <button v-if="elsewhere > 0" type="button" class="button" @click="tryAsk('discord.prune', {})">
          Delete {{ counted(elsewhere, 'message') }} that this copy lacks
        </button>
      </template>
      <button type="button" class="button" @click="tryAsk('discord.dismiss', {})">Dismiss</button>
    </p>
    <p v-if="problem" class="red" role="alert">{{ problem }}</p>
  </section>
</template>

<style scoped>
section {
  margin-bottom: var(--space-4);
  padding-bottom: var(--space-4);
  border-bottom: 1px solid var(--edge);
}
ul {
  max-height: 220px;
  margin-top: var(--space-2);
  overflow-y: auto;
}
li {
  padding: 6px 0;
  border-top: 1px solid var(--rule);
}
.what {
  flex: 1;
  min-width: 0;
  white-space: normal;
}
small {
  display: block;
}
</style>
