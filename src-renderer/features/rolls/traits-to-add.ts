import { computed, reactive, type Ref } from 'vue'
import type { RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'

interface TraitsToAdd {
  /** A sheet that lacks an Attribute may lack the Ability by oversight too, so both are offered. */
  offered: Readonly<Ref<string[]>>
  ratingOf(trait: string): number
  rate(trait: string, rating: number | undefined): void
  /** What goes on the sheet: each missing trait, and each Ability that was given a dot. */
  traits(): Record<string, number>
}

/** The ratings for the traits that a roll names and a sheet lacks. A missing one starts at `usual`. */
export function useTraitsToAdd(
  lacking: () => Pick<RollForecast, 'missing' | 'untrained'> | undefined,
  usual: number,
): TraitsToAdd {
  const ratings = reactive(new Map<string, number | undefined>())
  const offered = computed(() => [...(lacking()?.missing ?? []), ...(lacking()?.untrained ?? [])])
  const isMissing = (trait: string): boolean => lacking()?.missing.includes(trait) ?? false
  const ratingOf = (trait: string): number => ratings.get(trait) ?? (isMissing(trait) ? usual : 0)
  return {
    offered,
    ratingOf,
    rate: (trait, rating) => void ratings.set(trait, rating),
    traits() {
      const added = offered.value.filter((trait) => isMissing(trait) || ratingOf(trait) > 0)
      return Object.fromEntries(added.map((trait) => [trait, ratingOf(trait)]))
    },
  }
}
