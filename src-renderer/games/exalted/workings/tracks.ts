import { computed, type Ref } from 'vue'
import type { Track } from '@shared/games/exalted/workings/tracks'
import { useMomentRead } from '@renderer/drafts/moment-read'

export function useTracks(filter: () => { character?: string; limit?: number } = () => ({})): {
  tracks: Ref<Track[]>
  more: Ref<boolean>
} {
  const { view } = useMomentRead('working.list', filter)
  return { tracks: computed(() => view.value?.tracks ?? []), more: computed(() => view.value?.more ?? false) }
}
