import type { HeroView } from '@shared/games/mastery/game'
import { levels } from '@shared/games/mastery/vocabulary'
import { characterIn, pendingField, type FormScope, type Option } from '@renderer/drafts/fields'
import { defineForm, type FormType } from '@renderer/forms/form'
import { late } from '@renderer/components/layout/late'
import { heroesAt } from './contests/sides'
import { contestDraft } from './drafts'

const ContestForm = late(() => import('./contests/ContestForm.vue'))

const heroIn = (scope: FormScope<{ character?: string }>): HeroView | undefined =>
  characterIn(scope) as HeroView | undefined

const levelRow = {
  key: 'level',
  label: 'Level',
  options: (): Option[] => Object.entries(levels).toReversed(),
} as const

export const forms: FormType[] = [
  defineForm({
    ...contestDraft,
    verb: 'contests',
    hint: 'One d20 a side, in order; someone else rolls the resistance. The app rolls any left out.',
    component: ContestForm,
    width: 860,
  }),
  defineForm({
    type: 'damage.take',
    label: 'Take damage',
    submit: 'Take it',
    who: 'character',
    blank: ({ call }) => (call.contest ? {} : { level: 'hurt' }),
    fields: [
      {
        key: 'label',
        label: 'Damage',
        control: 'text',
        hint: 'A rumour, an illness, a wrong idea. Left empty, it is “a wound”.',
      },
      {
        ...levelRow,
        control: 'select',
        none: 'As the contest decides',
        when: ({ draft }) => !!draft.contest,
      },
      { ...levelRow, control: 'choice', when: ({ draft }) => !draft.contest },
    ],
  }),
  defineForm({
    type: 'damage.waive',
    label: 'Waive damage',
    submit: 'Waive it',
    follows: true,
    fields: [pendingField('contest', 'On offer')],
  }),
  defineForm({
    type: 'damage.heal',
    label: 'Heal damage',
    submit: 'Heal',
    fields: [
      {
        key: 'damage',
        label: 'Damage',
        control: 'select',
        options: ({ table }) =>
          heroesAt(table).flatMap(({ name, damage }) =>
            damage.map(({ id, label, level }): Option => [id, `${name}: ${label} (${levels[level]})`]),
          ),
      },
    ],
  }),
  defineForm({
    type: 'virtue.set',
    label: 'Play a virtue',
    submit: 'Record',
    who: 'character',
    blank: () => ({ onTable: true }),
    fields: [
      {
        key: 'virtue',
        label: 'Virtue',
        control: 'select',
        options: (scope) => Object.keys(heroIn(scope)?.sheet.virtues ?? {}).map((name) => [name, name]),
      },
      { key: 'onTable', label: 'On the table', control: 'flag' },
    ],
  }),
]
