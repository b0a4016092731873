import { createSharedComposable, useEventListener, useSessionStorage, useTimeoutFn } from '@vueuse/core'
import { isEqual, isPlainObject, mergeWith } from 'es-toolkit'
import { computed, ref, watch, type Ref } from 'vue'
import { changesBetween } from '@shared/ledger/model/patch'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { patchedSheet } from '@shared/table/base/traits/trait-edits'
import { shownTraits, type Trait } from '@shared/table/base/traits/traits'
import { plain } from '@renderer/drafts/plain'
import { table } from '@renderer/players/link/table'
import { useTraitLists } from '@renderer/players/phone/traits'
import { usePlay } from '@renderer/players/phone/play'

type Patch = Record<string, unknown>

export interface Building<Sheet = object> {
  /** Her sheet with all that she has tapped, saved or not. */
  sheet: Readonly<Ref<Sheet>>
  traits: Readonly<Ref<Trait[]>>
  /** What is not saved yet. */
  unsaved: Readonly<Ref<Patch | undefined>>
  /** Applies a merge patch in which traits go by any of their names. */
  change(patch: object): void
  rate(trait: Trait, rating: number): void
  /** Saves now, and not after a pause. */
  save(): void
}

/** Long enough that a page of dots is one entry in the ledger. */
const pauseMilliseconds = 5000

const useShared = createSharedComposable((): Building => {
  const { me, mine, outbox } = usePlay()
  const allLists = useTraitLists()
  const lists = computed(() => me.value && allLists.value?.[me.value.game])
  /** By character. Each holds only what she changed, so it overwrites nothing that the Storyteller edits meanwhile. */
  const patches = useSessionStorage<Record<string, Patch | undefined>>('building', {})
  const keyOf = (character?: CharacterView): string => `${table.value?.campaign.name} ${character?.id}`
  const key = computed(() => keyOf(me.value))

  function sheetOf(character?: CharacterView): Patch {
    const patch = plain(patches.value[keyOf(character)] ?? {})
    return patchedSheet(character && allLists.value?.[character.game], plain({ ...character?.sheet }), patch)
  }

  function unsavedOf(character?: CharacterView): Patch | undefined {
    const changes = changesBetween(plain({ ...character?.sheet }), sheetOf(character))
    return Object.keys(changes).length > 0 ? changes : undefined
  }

  const sheet = computed(() => sheetOf(me.value))
  const unsaved = computed(() => unsavedOf(me.value))
  /** She may have turned to another of her characters since she tapped. */
  const tapped = computed(() =>
    mine.value
      .filter((character) => patches.value[keyOf(character)])
      .map((character) => ({ character, changes: unsavedOf(character) })),
  )
  const isDue = ref(true)
  const pause = useTimeoutFn(() => (isDue.value = true), pauseMilliseconds, { immediate: false })
  const save = (): void => void (isDue.value = true)
  /** By character, so that a refused edit is not sent again until she changes it, or the character is opened again. */
  const sent = new Map<string, Patch>()

  watch([tapped, isDue, outbox.busy, allLists], () => {
    if (!allLists.value) return
    for (const { character, changes } of tapped.value) {
      const { id, beingBuilt } = character
      if (!beingBuilt) sent.delete(id)
      if (outbox.busy.value) continue
      if (!changes) {
        patches.value[keyOf(character)] = undefined
        sent.delete(id)
      } else if (isDue.value && beingBuilt && !isEqual(sent.get(id), changes)) {
        sent.set(id, changes)
        outbox.post({ type: 'character.edit', character: id, sheet: changes })
      }
    }
  })
  // A phone that is put away stops its timers, so the pause would never end.
  useEventListener(document, 'visibilitychange', save)

  function change(patch: object): void {
    const step = changesBetween(sheet.value, patchedSheet(lists.value, sheet.value, { ...patch }))
    // Steps add up, so a value that she puts back while its save is on the way is saved again. A list is replaced whole.
    patches.value[key.value] = mergeWith(plain(patches.value[key.value] ?? {}), step, (_, value) =>
      isPlainObject(value) ? undefined : value,
    )
    isDue.value = false
    pause.start()
  }

  return {
    sheet,
    unsaved,
    traits: computed(() => (lists.value ? shownTraits(lists.value, sheet.value, true) : [])),
    change,
    rate({ usualName, kind }, rating) {
      const isDropped = rating === 0 && ['sphere', 'ability', 'background', 'other'].includes(kind)
      change({ traits: { [usualName]: isDropped ? null : rating } })
    },
    save,
  }
})

/** The sheet that a player is building. It saves itself when she pauses, turns the page or puts the phone away. */
export function useBuilding<Sheet = object>(): Building<Sheet> {
  return useShared() as Building<Sheet>
}
