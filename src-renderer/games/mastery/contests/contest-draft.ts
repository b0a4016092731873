import { computed, type Ref } from 'vue'
import type { Reads } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'

export type ContestDraft = Draft<'contest.roll', 'sides'>

interface Contest {
  forecast: Ref<Reads['contest.plan']['view'] | undefined>
  problem: Ref<Problem | undefined>
  /** The dice, as one list in the order of the sides. */
  faces: Ref<number[] | undefined>
}

/** What the window and the phone both show of a contest. */
export function useContest(draft: Ref<ContestDraft>): Contest {
  const { view: forecast, problem } = useMomentRead('contest.plan', () => ({
    sides: draft.value.sides,
  }))
  const faces = computed({
    get() {
      const typed = draft.value.sides.flatMap(({ die }) => die ?? [])
      return typed.length > 0 ? typed : undefined
    },
    set: (typed) => draft.value.sides.forEach((side, index) => (side.die = typed?.[index])),
  })
  return { forecast, problem, faces }
}
