<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { CommandCall } from '@shared/contract'
import type { SetRules } from '@shared/table/base/campaign/switches'
import EnterButton from '@renderer/components/layout/EnterButton.vue'
import { useKept } from '@renderer/forms/kept'
import { games } from '@renderer/games/registry'
import { useApplication } from '@renderer/host/application'
import { useRequests } from '@renderer/host/requests'
import { useRead } from '@renderer/drafts/reads'
import { calendarOptions, usualCalendar } from '@renderer/components/fields/calendars'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import DateField from '@renderer/components/fields/DateField.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import SwitchRow from '../rules/SwitchRow.vue'
import { useDialogs } from '@renderer/shell/dialogs'

const emit = defineEmits<{ close: [] }>()

const application = useApplication()
const dialogs = useDialogs()
const name = useKept('a new campaign’s name', () => '')
const chosen = ref(games.slice(0, 1).map((game) => game.name))
const rules = reactive<Record<string, SetRules[string]>>({})
const pickedCalendar = ref<string>()
const calendar = computed({
  get: () => pickedCalendar.value ?? usualCalendar(chosen.value),
  set: (picked) => (pickedCalendar.value = picked),
})
const startDate = ref<string>()
const { problem, tryAsk } = useRequests()

const { view: offered } = useRead('app.ruleSets', () => ({}))
const ruleSets = computed(() => offered.value?.filter(({ game }) => chosen.value.includes(game)) ?? [])

watch(calendar, () => (startDate.value = undefined))

async function create(): Promise<void> {
  const set = Object.fromEntries(
    ruleSets.value.flatMap(({ key, rule }) =>
      (rules[key] ?? rule.initial) === rule.initial ? [] : [[key, rules[key]]],
    ),
  )
  const calls: CommandCall[] = [
    {
      type: 'campaign.set',
      name: name.value,
      games: chosen.value,
      calendar: calendar.value,
      startDate: startDate.value,
    },
  ]
  if (Object.keys(set).length > 0) calls.push({ type: 'rules.set', rules: set })
  const created = await tryAsk('app.new', { name: name.value, calls })
  if (!created?.made) return
  await application.refresh()
  dialogs.open = 'gathering'
  emit('close')
}
</script>

<template>
  <ModalDialog title="New campaign" :width="680" @close="emit('close')">
    <form class="form-rows" @submit.prevent="create">
      <StoryField
        v-model="name"
        class="name"
        label="Campaign name"
        placeholder="Its name"
        required
        maxlength="200"
      />
      <div class="form-row">
        <span aria-hidden="true">Games</span>
        <span class="row wrap" role="group" aria-label="Games">
          <label v-for="game in games" :key="game.name" class="option" :data-game="game.name"
            ><input v-model="chosen" type="checkbox" :value="game.name" /> {{ game.title }}</label
          >
        </span>
      </div>
      <div class="form-row">
        <span aria-hidden="true">Calendar</span>
        <ChoiceButtons v-model="calendar" label="Calendar" :options="calendarOptions" />
      </div>
      <div class="form-row">
        <span aria-hidden="true">Today, in the game</span>
        <DateField v-model="startDate" label="Today, in the game" :calendar />
      </div>
      <div>
        <SwitchRow
          v-for="{ game, key, rule } in ruleSets"
          :key
          :rule
          :data-game="game"
          :model-value="rules[key] ?? rule.initial"
          @update:model-value="rules[key] = $event"
        />
      </div>
      <p v-if="problem" class="red" role="alert">{{ problem }}</p>
      <p class="row">
        <EnterButton class="push">Create</EnterButton>
      </p>
    </form>
  </ModalDialog>
</template>
