<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { BotView } from '@shared/discord-view'
import CopyLink from './CopyLink.vue'
import { useRequests } from '@renderer/host/requests'

const token = ref('')
const channel = ref('')
const bot = shallowRef<BotView>()
const { isBusy, problem, tryAsk } = useRequests()

async function findBot(): Promise<void> {
  bot.value = (await tryAsk('discord.findBot', { token: token.value })) ?? bot.value
  channel.value ||= bot.value?.channels[0]?.id ?? ''
}
</script>

<template>
  <div>
    <p>A bot posts the feed too, and lets each player roll for her own character with <b>/roll</b>.</p>
    <ol>
      <li>
        In your browser, open Discord’s developer portal. Choose <b>New Application</b>, and name it as the
        bot should appear.
        <CopyLink link="https://discord.com/developers/applications" label="Copy the portal’s address" />
      </li>
      <li>
        Under <b>Bot</b>, choose <b>Reset Token</b> and paste the token here. Leave every privileged intent
        off.
        <form class="row" @submit.prevent="findBot">
          <input
            v-model="token"
            class="field"
            type="password"
            autocomplete="off"
            aria-label="Bot token"
            @input="bot = undefined"
          />
          <button class="button" :class="{ primary: !bot }" :aria-disabled="isBusy">Check the token</button>
        </form>
      </li>
      <li :class="{ later: !bot }">
        Invite <b v-if="bot">{{ bot.name }}</b><template v-else>the bot</template> to your server, by opening
        its invite link in your browser.
        <CopyLink v-if="bot" :link="bot.invite" label="Copy the invite link" />
      </li>
      <li :class="{ later: !bot }">
        Choose the table’s channel.
        <form v-if="bot" class="row" @submit.prevent="tryAsk('discord.connect', { token, channel })">
          <select v-if="bot.channels.length > 0" v-model="channel" class="field" aria-label="Channel">
            <option v-for="{ id, label } in bot.channels" :key="id" :value="id">{{ label }}</option>
          </select>
          <small v-else>The bot has not joined a server yet.</small>
          <button type="button" class="button" @click="findBot">Look again</button>
          <button v-if="bot.channels.length > 0" class="button primary" :aria-disabled="isBusy">
            Connect
          </button>
        </form>
      </li>
    </ol>
    <p v-if="isBusy" role="status">Asking Discord…</p>
    <p v-if="problem" class="red" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.later {
  color: var(--ink-soft);
}
</style>
