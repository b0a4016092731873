<script setup lang="ts">
import { Lock, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { PageView } from '@shared/table/features/pages/pages'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import MarkdownText from '@renderer/components/markdown/MarkdownText.vue'

const { page } = defineProps<{ page: PageView }>()
const emit = defineEmits<{ share: []; withdraw: [] }>()

const secretNotes = {
  shared: 'The entry that last shared it is secret.',
  withdrawn: 'The entry that withdrew it is secret.',
}

const showsTheirs = ref(false)
const then = computed(() => (page.sharedCopy?.night ? `on night ${page.sharedCopy.night}` : 'then'))
</script>

<template>
  <section class="row" aria-label="Sharing">
    <component :is="page.shared ? Users : Lock" :size="15" />
    <p>
      <template v-if="page.editedSinceShared">
        <b>Edited since it was shared.</b> The players have it as it stood {{ then }}.
      </template>
      <template v-else-if="page.shared"><b>Shared.</b> The players have it as it stands.</template>
      <template v-else>Only you can see this page.</template>
      {{ page.inSecret && secretNotes[page.inSecret] }}
    </p>
    <button v-if="page.editedSinceShared" type="button" class="link" @click="showsTheirs = true">
      See theirs
    </button>
    <button v-if="page.shared || page.inSecret" type="button" class="link" @click="emit('withdraw')">
      Withdraw
    </button>
    <button v-if="!page.shared || page.editedSinceShared" type="button" class="button" @click="emit('share')">
      {{ page.shared ? 'Share again' : 'Share' }}
    </button>
    <ModalDialog
      v-if="showsTheirs && page.sharedCopy"
      kicker="What the players have"
      :title="page.sharedCopy.title"
      :width="720"
      @close="showsTheirs = false"
    >
      <MarkdownText class="theirs" :text="page.sharedCopy.text" unlinked />
    </ModalDialog>
  </section>
</template>

<style scoped>
section {
  flex: none;
  gap: var(--space-3);
  min-height: 54px;
  margin-inline: var(--margin);
  border-bottom: 1px solid var(--rule);
}
p {
  flex: 1;
  color: var(--ink-soft);
  white-space: normal;
}
b {
  color: var(--ink);
}
svg {
  flex: none;
}
.theirs {
  font: 18px/27px var(--serif);
}
</style>
