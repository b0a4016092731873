import { useEventListener } from '@vueuse/core'
import { nextTick, ref, watch, type Ref } from 'vue'
import { useActions } from '@renderer/components/entries/actions'

/** How far from the newest end still counts as being there. */
const nearPixels = 8

/**
 * Keeps a ledger that is laid out from the bottom at its newest entry. But while the Storyteller is reading back, or
 * has an entry unfolded, what others write moves nothing: it is counted in `unseen` instead.
 */
export function useReadingPlace(
  scroller: Readonly<Ref<HTMLElement | null>>,
  entries: () => number[],
): { unseen: Readonly<Ref<number>>; toNewest(): void } {
  const actions = useActions()
  const unseen = ref(0)
  const isAtNewest = (): boolean => (scroller.value?.scrollTop ?? 0) > -nearPixels

  function toNewest(): void {
    scroller.value?.scrollTo(0, 0)
    unseen.value = 0
  }

  /** The entry that she is reading, if she is. */
  function place(within: HTMLElement): Element | undefined {
    const inSight = (entry: Element): boolean => {
      const [box, frame] = [entry.getBoundingClientRect(), within.getBoundingClientRect()]
      return box.bottom > frame.top && box.top < frame.bottom
    }
    return [...within.querySelectorAll(isAtNewest() ? '.entry.unfolded' : '.entry')].findLast(inSight)
  }

  watch(entries, async (now, before) => {
    const arrivals = now.filter((entry) => entry > Math.max(...before))
    if (arrivals.length === 0 || !scroller.value) return
    // The notice of this window's own entry can come before the reply that numbers it.
    const isHers = actions.writing > 0 || arrivals.some(actions.isOwn)
    const reading = isHers ? undefined : place(scroller.value)
    const top = reading?.getBoundingClientRect().top ?? 0
    // Laid out from the bottom, it stays there by itself. Scrolling would lay the page out once more before it is painted.
    if (!reading && scroller.value.scrollTop === 0) return
    await nextTick()
    if (!reading?.isConnected) return toNewest()
    scroller.value?.scrollBy(0, reading.getBoundingClientRect().top - top)
    unseen.value = isAtNewest() ? 0 : unseen.value + arrivals.length
  })
  useEventListener(scroller, 'scroll', () => isAtNewest() && (unseen.value = 0), { passive: true })

  return { unseen, toNewest }
}
