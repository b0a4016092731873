<script setup lang="ts">
import { ref } from 'vue'
import { useRequests } from '@renderer/host/requests'

const webhook = ref('')
const { isBusy, problem, tryAsk } = useRequests()
</script>

<template>
  <form @submit.prevent="tryAsk('discord.connect', { webhook })">
    <p>A feed posts the table’s open entries in a channel. Players read it, and you enter their rolls.</p>
    <ol>
      <li>In Discord, open the channel’s settings, then <b>Integrations</b> and <b>Webhooks</b>.</li>
      <li>Choose <b>New Webhook</b>, open it, and choose <b>Copy Webhook URL</b>.</li>
      <li>
        Paste it here. Keep it to yourself, since anyone who has it can post in the channel.
        <p class="row">
          <input
            v-model="webhook"
            class="field"
            type="password"
            autocomplete="off"
            aria-label="Webhook URL"
          />
          <button class="button primary" :aria-disabled="isBusy">
            {{ isBusy ? 'Connecting…' : 'Connect' }}
          </button>
        </p>
      </li>
    </ol>
    <p v-if="problem" class="red" role="alert">{{ problem }}</p>
  </form>
</template>
