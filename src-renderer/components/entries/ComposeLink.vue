<script setup lang="ts">
import type { Draft } from '@renderer/drafts/draft'
import { useActions } from './actions'

/** A link that opens a call's form. */
defineProps<{ call: Draft }>()

const actions = useActions()
</script>

<template>
  <button type="button" class="link" @click="actions.compose(call)"><slot /></button>
</template>
