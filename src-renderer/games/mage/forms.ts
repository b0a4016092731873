import type { MageView } from '@shared/games/mage/game'
import { late } from '@renderer/components/layout/late'
import { characterOptions, type Option } from '@renderer/drafts/fields'
import { defineForm, type FormType } from '@renderer/forms/form'
import { backlashDraft } from './drafts/backlash'
import { hasMagic } from './drafts/belongings'
import { antiMagickDraft, counterDraft, unweaveDraft } from './drafts/countering'
import { castDraft } from './drafts/new-cast'
import {
  castField as cast,
  castRollDraft,
  joinDraft,
  effectField as effect,
  spareDraft,
} from './drafts/open-casts'
import { resistDraft } from './drafts/resisting'

const CastRollForm = late(() => import('./casting/CastRollForm.vue'))
const CounterForm = late(() => import('./CounterForm.vue'))
const EffectForm = late(() => import('./EffectForm.vue'))
const CastForm = late(() => import('./casting/CastForm.vue'))
const BacklashForm = late(() => import('./BacklashForm.vue'))
const ResistForm = late(() => import('./casting/ResistForm.vue'))
const BacklashResultForm = late(() => import('./BacklashResultForm.vue'))

const countering = { component: CounterForm, width: 680 }

const forMages: FormType['offered'] = (table, actor) => !actor || hasMagic(table, actor)

export const forms: FormType[] = [
  defineForm({ ...castDraft, verb: 'casts', offered: forMages, component: CastForm, width: 860 }),
  defineForm({ ...castRollDraft, verb: 'keeps at', component: CastRollForm, width: 860 }),
  defineForm(joinDraft),
  defineForm({
    type: 'cast.rescue',
    label: 'Rescue a botch',
    submit: 'Rescue',
    follows: true,
    fields: [
      cast,
      {
        key: 'character',
        label: 'Who pays',
        control: 'select',
        none: 'The leader',
        options: characterOptions('mage'),
      },
    ],
  }),
  defineForm({ type: 'cast.end', label: 'End a cast', submit: 'End it', follows: true, fields: [cast] }),
  defineForm({ ...resistDraft, component: ResistForm, width: 680 }),
  defineForm(spareDraft),
  defineForm({ ...counterDraft, ...countering }),
  defineForm({ ...unweaveDraft, ...countering }),
  defineForm({ ...antiMagickDraft, ...countering, verb: 'uses anti-magick', offered: forMages }),
  defineForm({
    type: 'effect.enter',
    label: 'Enter an effect already running',
    submit: 'Enter it',
    verb: 'has running',
    offered: forMages,
    who: 'character',
    component: EffectForm,
    width: 680,
    blank: () => ({ effect: '', spheres: {}, successes: 1, quintessence: 0, duration: 3 }),
  }),
  defineForm({
    type: 'effect.time',
    label: 'Say how long an effect lasts',
    submit: 'So be it',
    follows: true,
    fields: [
      {
        key: 'days',
        label: 'Days from now',
        control: 'number',
        min: 1,
        hint: 'Leave it empty to make it permanent.',
      },
      effect,
    ],
  }),
  defineForm({
    type: 'effect.drop',
    label: 'Let an effect go',
    submit: 'Let it go',
    follows: true,
    fields: [effect],
  }),
  defineForm({
    ...backlashDraft,
    verb: 'faces a backlash',
    offered: (table, actor) => !actor || hasMagic(table, actor) || (actor as MageView).paradox > 0,
    component: BacklashForm,
    width: 680,
  }),
  defineForm({
    type: 'backlash.delay',
    label: 'Delay a backlash',
    submit: 'Delay',
    follows: true,
    who: 'character',
  }),
  defineForm({
    type: 'backlash.waive',
    label: 'Let a backlash pass',
    submit: 'Let it pass',
    who: 'character',
  }),
  defineForm({
    type: 'backlash.record',
    label: 'Record a backlash’s result',
    submit: 'Record',
    who: 'character',
    component: BacklashResultForm,
    width: 620,
    blank: ({ call }) => ({ result: 'bashing', level: 0, wounds: true, asRolled: call.level !== undefined }),
  }),
  defineForm({
    type: 'backlash.lift',
    label: 'Lift a backlash’s result',
    submit: 'Lift',
    fields: [
      {
        key: 'affliction',
        label: 'Result',
        control: 'select',
        options: ({ table }) =>
          (table.characters.filter(({ game }) => game === 'mage') as MageView[]).flatMap(
            ({ name, afflictions }) => afflictions.map(({ id, text }): Option => [id, `${name}: ${text}`]),
          ),
      },
    ],
  }),
  defineForm({
    type: 'surroundings.set',
    label: 'Note witnesses or a Node',
    submit: 'Note it',
    fields: [
      { key: 'witnesses', label: 'Witnesses', control: 'flag' },
      { key: 'node', label: 'Node eases by', control: 'number', max: 3 },
    ],
  }),
]
