import { damageKindOptions } from '@renderer/components/health/kind-options'
import { late } from '@renderer/components/layout/late'
import { defineForm } from '@renderer/forms/form'
import { pendingField, type FormScope, type Option } from '@renderer/drafts/fields'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import { harmDraft, hasTracks } from './drafts'
import { extrasForm } from './extras-form'
import type { FeatureUi } from '../feature'

const HarmForm = late(() => import('./HarmForm.vue'))

const kindRow = { key: 'kind', label: 'Kind', options: (): Option[] => damageKindOptions } as const
const isFromCast = ({ draft }: FormScope<{ from?: string }>): boolean => draft.from !== undefined

export const health: FeatureUi = {
  name: 'health',
  forms: [
    defineForm({ ...harmDraft, component: HarmForm, width: 680 }),
    defineForm({
      type: 'health.heal',
      label: 'Heal',
      submit: 'Heal',
      who: 'character',
      offered: hasTracks,
      blank: ({ character, call }) =>
        call.from
          ? {}
          : { levels: 1, kind: damageKinds.find((kind) => character?.health?.[kind]) ?? 'bashing' },
      fields: [
        { ...pendingField('from', 'From'), when: isFromCast },
        { ...kindRow, control: 'select', none: 'Lethal, then bashing', when: isFromCast },
        { key: 'levels', label: 'Levels', control: 'number', when: (scope) => !isFromCast(scope) },
        { ...kindRow, control: 'choice', when: (scope) => !isFromCast(scope) },
      ],
    }),
    defineForm({
      type: 'health.dismiss',
      label: 'Let damage or healing reach no one',
      submit: 'Dismiss',
      follows: true,
      offered: hasTracks,
      fields: [pendingField('from', 'Damage')],
    }),
    extrasForm,
  ],
}
