<script setup lang="ts">
import { ref } from 'vue'
import type { DiscordView } from '@shared/discord-view'
import { counted } from '@shared/ledger/wording/words'
import { ask } from '@renderer/host/calls'
import { useRequests } from '@renderer/host/requests'

defineProps<{ view: DiscordView }>()

const { problem, tryAsk } = useRequests()
const isTested = ref(false)

async function sendTest(): Promise<void> {
  isTested.value = (await tryAsk('discord.test', {})) !== undefined
}

/** It does not wait its turn, since a test message can go unanswered for a long time. */
async function disconnect(): Promise<void> {
  const reply = await ask('discord.disconnect', {})
  if (!reply.ok) problem.value = reply.error.message
}
</script>

<template>
  <div role="status">
    <p v-if="view.trouble" class="red">{{ view.trouble }}</p>
    <p v-else-if="view.name" class="standing">
      The {{ view.mode }} is connected to <b>{{ view.name }}</b>.
    </p>
    <p v-else class="standing">Connecting…</p>
    <p v-if="view.behind > 0">
      {{ counted(view.behind, 'entry is', 'entries are') }} waiting, and will be posted in order.
    </p>
    <p v-if="isTested">The test message was sent. Look for it in the channel.</p>
  </div>
  <small>
    Your entries are posted after 5 seconds, so a slip can be undone first. Secrets are never posted.
    <template v-if="!view.isRemembered"
      >There is no key store to keep its key in, so connect again when you next open this campaign.</template
    >
  </small>
  <p class="throw">
    <button type="button" class="button" @click="sendTest">Send a test message</button>
    <button type="button" class="button" @click="disconnect">Disconnect</button>
  </p>
  <p v-if="problem" class="red" role="alert">{{ problem }}</p>
  <template v-if="view.mode === 'bot'">
    <h3 class="label ruled-heading">Seats</h3>
    <ul class="ruled">
      <li v-for="{ user, username, seat, agreed } in view.seats" :key="`${user} ${agreed}`" class="row">
        <span class="clip"
          ><b>{{ username }}</b> {{ agreed ? 'plays as' : 'asks to play as' }} <b>{{ seat }}</b></span
        >
        <span class="row push">
          <button
            v-if="!agreed"
            type="button"
            class="button primary"
            @click="tryAsk('discord.seat', { user, seat, agreed: true })"
          >
            Agree
          </button>
          <button type="button" class="button" @click="tryAsk('discord.seat', { user, seat, agreed: false })">
            {{ agreed ? 'Remove' : 'Decline' }}
          </button>
        </span>
      </li>
    </ul>
    <small>Each player types <b>/seat</b> and her name in the channel, and her request appears here.</small>
  </template>
</template>

<style scoped>
.standing {
  font-size: 17px;
}
small {
  display: block;
  margin-top: var(--space-2);
}
</style>
