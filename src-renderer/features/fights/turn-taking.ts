import { until, useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import type { FightView } from '@shared/table/features/fights/fights'
import { useActions } from '@renderer/components/entries/actions'
import { callFromView } from '@renderer/drafts/draft'
import { useTable } from '@renderer/host/table'
import { isMac } from '@renderer/shell/input/control-key'
import { isDialogOpen } from '@renderer/shell/input/focus'
import { useComposer } from '@renderer/screens/table/composer/composer'
import { isWrittenOn } from '@renderer/drafts/pages'

/** Whatever has the focus has a use of its own for a letter. A dice field has none. */
function takesLetters(): boolean {
  const lettered =
    'input:not([type=radio], [type=checkbox], [type=number], [inputmode=numeric]), textarea, select'
  return document.activeElement?.matches(lettered) ?? false
}

function isNextKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  if (altKey || shiftKey) return false
  if (isMac ? metaKey : ctrlKey) return key.toLowerCase() === 'g'
  return key.toLowerCase() === 'n' && !ctrlKey && !metaKey && !takesLetters()
}

/** Ends the turn that is on show, so that a press cannot also end the one after, when a player has just ended hers. */
export function useNextTurn(): (fight: FightView) => Promise<boolean> {
  const actions = useActions()
  const table = useTable()
  return ({ id, round, turn }) => {
    // A quick second press comes before the view has this window's last entry, and does mean the turn after.
    const isBehind = actions.isOwn((table.view?.head ?? 0) + 1)
    return actions.perform({
      type: 'fight.next',
      fight: id,
      ...(!isBehind && { round, turn: turn ?? undefined }),
    })
  }
}

/** The keys for Next, and the composer's following of the turn. */
export function useTurnTaking(): void {
  const actions = useActions()
  const composer = useComposer()
  const nextTurn = useNextTurn()
  const table = useTable()

  useEventListener('keydown', (event) => {
    const fight = table.view?.fight
    if (!fight || !isNextKey(event) || isDialogOpen()) return
    event.preventDefault()
    if (!event.repeat && actions.writing === 0) void nextTurn(fight)
  })

  /** An attack that nobody has begun to write has no use once the fight is over. */
  function standDown(): void {
    composer.turnToParty()
    const { page } = composer
    if (page?.draft.type === 'attack.begin' && !isWrittenOn(page)) composer.chooseVerb('dice.roll')
  }

  watch([() => table.view?.fight?.turn, () => table.view?.fight?.round], async ([turn]) => {
    const head = table.view?.head ?? 0
    // The notice of this window's own entry can come before the reply that numbers it.
    await until(() => actions.writing).toBe(0)
    if (!table.view?.fight) return standDown()
    if (!turn || turn !== table.view?.fight?.turn) return
    const isOwn = actions.isOwn(head)
    // A player who ends her turn from her phone takes nothing from under the Storyteller's hands.
    if (!isOwn && composer.page && isWrittenOn(composer.page)) return
    composer.turnTo(turn)
    const underWay = table.view.pending.find(({ character, eachTurn }) => eachTurn && character === turn)
    const [carryOn] = underWay?.actions ?? []
    if (carryOn) composer.offer(callFromView(carryOn.call))
    if (isOwn) composer.summons++
  })
}
