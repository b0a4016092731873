<script setup lang="ts">
import { dateOf } from '@shared/table/base/time/calendar'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useMoment } from '@renderer/host/table'
import FightStillOn from '../fights/FightStillOn.vue'
import RestList from './RestList.vue'

const draft = defineModel<Draft<'time.advance'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
</script>

<template>
  <div>
    <div class="form-rows">
      <div class="form-row" data-fields="days">
        <span aria-hidden="true">Days</span>
        <NumberStepper v-model="draft.days" label="Days" />
        <small v-if="table"
          >To {{ dateOf(table.campaign, table.campaign.day + (draft.days ?? 0)).full }}</small
        >
      </div>
    </div>
    <RestList v-model="draft.rest" :days="draft.days" />
    <FightStillOn />
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>
