import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { AppView, MenuChoice } from '@shared/app-calls'
import { useAnnouncer } from '../shell/announcer'
import { ask } from './calls'
import { port } from './port'

/** The host as this window knows it: which campaign is open, and when it last changed. */
export const useApplication = defineStore('application', () => {
  const view = shallowRef<AppView>()
  /** Rises with every notice of change. Each read watches it. */
  const changeCount = ref(0)
  const progress = ref(0)
  const unreachable = ref<string>()
  const menu = createEventHook<MenuChoice>()

  async function refresh(): Promise<void> {
    const reply = await ask('desk.show', {})
    unreachable.value = reply.ok ? undefined : reply.error.message
    if (reply.ok) view.value = reply.view
    changeCount.value++
  }

  port().listen((notice) => {
    if (notice.kind === 'opened') void refresh()
    else if (notice.kind === 'changed') changeCount.value++
    else if (notice.kind === 'trouble') useAnnouncer().warn(notice.message)
    else if (notice.kind === 'progress') progress.value = notice.fraction
    else void menu.trigger(notice.choice)
  })
  void refresh()

  return { view, changeCount, progress, unreachable, refresh, onMenu: menu.on }
})
