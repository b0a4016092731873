<script setup lang="ts" generic="Titled extends { name: string }">
/** A button for each rote or spell, under its name. */
defineProps<{ titled: readonly Titled[] }>()
const emit = defineEmits<{ choose: [chosen: Titled] }>()
</script>

<template>
  <button v-for="(one, index) in titled" :key="index" type="button" class="chip" @click="emit('choose', one)">
    <cite class="clip">{{ one.name }}</cite>
  </button>
</template>
