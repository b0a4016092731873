import { uniqBy } from 'es-toolkit'
import { characterOptions, pendingOptions, type Field } from '@renderer/forms/form'

/** An effect can be under both Open and Owed, and is offered once. */
export const castField: Field = {
  key: 'cast',
  label: 'Cast',
  control: 'select',
  options: (scope) => uniqBy(pendingOptions('cast')(scope), ([id]) => id),
}

export const counterRows = {
  'cast.counter': [
    castField,
    { key: 'shielding', label: 'Shield another', control: 'flag' },
    {
      key: 'target',
      label: 'Whom',
      control: 'text',
      hint: 'Leave it empty to shield every target.',
      when: ({ draft }) => draft.shielding === true,
    },
    { key: 'reflecting', label: 'Reflect it', control: 'flag' },
  ],
  'antimagick.roll': [
    {
      key: 'foe',
      label: 'Against',
      control: 'select',
      options: (scope) => characterOptions('mage')(scope).filter(([id]) => id !== scope.draft.character),
    },
    { key: 'quintessence', label: 'Pay at most', control: 'number', placeholder: 'all' },
  ],
  'effect.unweave': [{ ...castField, label: 'Running effect' }],
} satisfies Record<string, Field[]>

export type CounterCall = keyof typeof counterRows
