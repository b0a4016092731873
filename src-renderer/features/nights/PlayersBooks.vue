<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/ledger/wording/words'
import { useRead } from '@renderer/drafts/reads'
import { useApplication } from '@renderer/host/application'
import { ask } from '@renderer/host/calls'
import { savedText } from '@renderer/screens/files/saved'

const application = useApplication()
const running = ref(false)
const { view } = useRead('seats.show', () => ({}))
const players = computed(() => view.value?.seats.map(({ name }) => name) ?? [])
const said = ref('')
const isSaved = ref(false)

/** Closing the dialog does not cancel it, since Done is often pressed straight afterwards. */
async function save(): Promise<void> {
  if (running.value) return
  running.value = true
  said.value = 'Saving…'
  const reply = await ask('files.books', {})
  running.value = false
  said.value = savedText(reply)
  isSaved.value = reply.ok
}
</script>

<template>
  <section class="books" aria-labelledby="night-books">
    <h3 id="night-books" class="label">The players’ books</h3>
    <template v-if="players.length > 0">
      <p>
        A file for {{ listed(players) }} to read at home, with no app running: the sheet, every recap, the
        handouts and an XP planner. No book holds a secret.
      </p>
      <p class="row wrap">
        <button type="button" class="button" :aria-disabled="running" @click="save">
          {{ players.length > 1 ? 'Save the books' : 'Save the book' }}
        </button>
        <button
          v-if="isSaved && application.view?.dialogs"
          type="button"
          class="link"
          @click="ask('files.reveal', { books: true })"
        >
          Show in folder
        </button>
        <small class="said" role="status">{{ said }}</small>
      </p>
    </template>
    <p v-else-if="view">Give each sheet its player’s name, and she gets a book to read at home.</p>
  </section>
</template>

<style scoped>
.books {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-large);
  background: var(--accent-wash);
}
.said {
  overflow-wrap: anywhere;
}
</style>
