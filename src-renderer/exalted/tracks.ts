import { computed, type Ref } from 'vue'
import type { Track } from '@shared/exalted/tracks'
import { useRead } from '../host/reading'
import { useMoment } from '../table/table'

export function useTracks(filter: () => { character?: string; limit?: number } = () => ({})): {
  tracks: Ref<Track[]>
  more: Ref<boolean>
} {
  const { viewpoint } = useMoment()
  const { view } = useRead('working.list', () => ({ ...viewpoint.value, ...filter() }))
  return { tracks: computed(() => view.value?.tracks ?? []), more: computed(() => view.value?.more ?? false) }
}
