<script setup lang="ts">
import TextField from '@renderer/components/fields/TextField.vue'

const player = defineModel<string | undefined>()
</script>

<template>
  <label class="form-row" data-fields="player"><span>Player</span><TextField v-model="player" /></label>
</template>
