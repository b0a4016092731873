import { experienceRow } from '../nights/experience'
import { defineDraft } from '@renderer/drafts/definition'
import type { FormScope } from '@renderer/drafts/fields'

export const requestDraft = defineDraft({
  type: 'xp.request',
  label: 'Ask for a raise',
  submit: 'Ask',
  who: 'character',
  fields: [
    { key: 'trait', label: 'Trait', control: 'text' },
    { key: 'to', label: 'To', control: 'number', min: 1, placeholder: 'next' },
    { key: 'name', label: 'Name', control: 'text', when: ({ draft }) => draft.buy !== undefined },
  ],
})

/** The request under Owed that the draft answers. */
function asked({ table, draft }: FormScope<{ request?: string }>): { heading: string; items: string[] } {
  const item = table.pending.find(({ subject }) => subject === draft.request)
  return { heading: item?.title ?? '', items: item ? [item.detail] : [] }
}

export const grantDraft = defineDraft({
  type: 'xp.grant',
  label: 'Grant a raise',
  submit: 'Grant',
  follows: true,
  fields: [
    { key: 'amount', label: 'XP', control: 'number', placeholder: 'listed' },
    experienceRow,
    { key: 'trainingDays', label: 'Days of training', control: 'number', placeholder: 'none' },
  ],
  notice: asked,
})

export const declineDraft = defineDraft({
  type: 'xp.decline',
  label: 'Decline a raise',
  submit: 'Decline',
  follows: true,
  notice: asked,
})
