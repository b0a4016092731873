<script setup lang="ts">
import { BookOpen, Sparkle, User } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { usePlay, type Tab } from './play'

type TabButton = { name: Tab; label: string; icon: Component }

const { main, more } = defineProps<{
  main?: string
  /** The features' tabs. */
  more: TabButton[]
  waiting: number
}>()

const { tab } = usePlay()
const tabs = computed((): TabButton[] => [
  { name: 'me', label: 'Me', icon: User },
  ...(main ? [{ name: 'main' as const, label: main, icon: Sparkle }] : []),
  { name: 'table', label: 'Table', icon: BookOpen },
  ...more,
])
</script>

<template>
  <nav aria-label="Pages">
    <button
      v-for="{ name, label, icon } in tabs"
      :key="name"
      type="button"
      :aria-current="tab === name ? 'page' : undefined"
      @click="tab = name"
    >
      <component :is="icon" :size="20" />
      {{ label }}
      <span v-if="name === 'me' && waiting > 0" class="badge"
        >{{ waiting }} <span class="unseen">owed</span></span
      >
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  flex: none;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--rule-strong);
  background: var(--desk);
}
button {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  height: 54px;
  outline-offset: -3px;
  color: var(--ink-faint);
  font-size: 13px;
}
[aria-current] {
  background: linear-gradient(var(--accent) 0 0) top / 56px 2px no-repeat;
  color: var(--accent);
  font-weight: 650;
}
.badge {
  position: absolute;
  top: 4px;
  left: calc(50% + 10px);
  min-width: 17px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-fill);
  font-size: 12px;
  line-height: 17px;
  text-align: center;
}
</style>
