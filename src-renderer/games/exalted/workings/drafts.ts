import { defineDraft } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { aidNames } from '../rolls/roll-draft'

export const intervalDraft = defineDraft({
  type: 'working.roll',
  label: 'Roll a working’s interval',
  submit: 'Record',
  follows: true,
  fleeting: aidNames,
})

/** The start of a call that enters a working which is already under way. */
export function partWay(): Draft {
  return { type: 'working.begin', opening: { progress: 0, rollsMade: 0, botches: 0 } }
}
