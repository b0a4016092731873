<script setup lang="ts">
import type { MageSheet } from '@shared/games/mage/sheet'
import DotsInput from '@renderer/components/fields/DotsInput.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SphereDots from '../SphereDots.vue'

type Opening = Partial<Record<'currentWillpower' | 'quintessence' | 'paradox', number>>

const sheet = defineModel<MageSheet & Opening>({ required: true })
defineProps<{ opening?: boolean }>()
</script>

<template>
  <div class="form-rows" data-fields="sheet">
    <div class="form-row">
      <span aria-hidden="true">Arete</span><DotsInput v-model="sheet.arete" label="Arete" :of="10" />
    </div>
    <div class="form-row">
      <span aria-hidden="true">Willpower</span
      ><DotsInput v-model="sheet.willpower" label="Willpower" :of="10" />
    </div>
    <div class="form-row"><span aria-hidden="true">Spheres</span><SphereDots v-model="sheet.spheres" /></div>
    <div class="form-row">
      <span aria-hidden="true">Also</span>
      <span class="row wrap">
        <span class="option"
          ><NumberStepper v-model="sheet.avatar" label="Avatar" placeholder="none" :max="10" /> Avatar</span
        >
        <span class="option"
          ><NumberStepper v-model="sheet.cult" label="Cult" placeholder="none" :max="10" /> Cult</span
        >
        <span class="option"
          ><NumberStepper v-model="sheet.permanentParadox" label="Permanent Paradox" placeholder="0" />
          permanent Paradox</span
        >
      </span>
    </div>
    <div v-if="opening" class="form-row">
      <span aria-hidden="true">Holds now</span>
      <span class="row wrap">
        <span class="option"
          ><NumberStepper v-model="sheet.currentWillpower" label="Willpower now" placeholder="full" />
          Willpower</span
        >
        <span class="option"
          ><NumberStepper v-model="sheet.quintessence" label="Quintessence" placeholder="0" />
          Quintessence</span
        >
        <span class="option"
          ><NumberStepper v-model="sheet.paradox" label="Paradox" placeholder="0" /> Paradox</span
        >
      </span>
    </div>
  </div>
</template>
