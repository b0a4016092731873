import type { Ref } from 'vue'
import type { Reads } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { rollIn, type RollDraft } from '../rolls/roll-draft'

/** The sums for an interval's roll, as the window and the phone both show them. */
export function useNextInterval(draft: Ref<RollDraft & Draft<'working.roll' | 'working.miss'>>): {
  view: Ref<Reads['working.next']['view'] | undefined>
  problem: Ref<Problem | undefined>
} {
  /** An entry that is being amended keeps what it took from its working, while it stays on that working. */
  const played = draft.value.type === 'working.roll' ? { ...draft.value } : undefined
  return useMomentRead('working.next', () => {
    const { working } = draft.value
    const usual = working === played?.working ? played?.usual : undefined
    return working === undefined ? undefined : { working, usual, ...rollIn(draft.value) }
  })
}
