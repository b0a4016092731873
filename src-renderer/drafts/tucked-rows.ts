import { get } from 'es-toolkit/compat'
import { computed, ref, watchEffect, type ComputedRef } from 'vue'
import type { ShownRow } from './fields'

/** The rows to draw, and whether others are tucked away. Once one of those has a value, they all stay out. */
export function useTuckedRows(
  rows: () => ShownRow[],
  holder: () => object,
): { shown: ComputedRef<ShownRow[]>; hasMore: ComputedRef<boolean>; showAll(): void } {
  const isOpen = ref(false)
  watchEffect(() => {
    if (rows().some(({ field }) => field.tucked && get(holder(), field.key))) isOpen.value = true
  })
  const shown = computed(() => rows().filter(({ field, scope }) => isOpen.value || !field.tucked?.(scope)))
  return {
    shown,
    hasMore: computed(() => shown.value.length < rows().length),
    showAll: () => void (isOpen.value = true),
  }
}
