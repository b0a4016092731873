import type { SorcererView } from '@shared/games/exalted/game'
import { late } from '@renderer/components/layout/late'
import { defineForm, type FormType } from '@renderer/forms/form'
import { pendingField } from '@renderer/drafts/fields'
import {
  bindDraft,
  counterDraft,
  distortionDraft,
  distortionRollDraft,
  gatherDraft,
  shapingDraft,
  spellDraft,
} from './spells/drafts'
import { intervalDraft } from './workings/drafts'
import { declineDraft } from './battle/drafts'
import { endDraft, spendDraft, useDraft } from './motes/drafts'

const SpellRollForm = late(() => import('./spells/SpellRollForm.vue'))
const SpellForm = late(() => import('./spells/SpellForm.vue'))
const OnWorkingForm = late(() => import('./workings/OnWorkingForm.vue'))
const WorkingForm = late(() => import('./workings/WorkingForm.vue'))

const rolling = {
  hint: 'Type the total, or choose Faces. With neither, the app rolls.',
  width: 860,
}
const spellRoll = { ...rolling, component: SpellRollForm }
const spell = pendingField('spell', 'Spell')
const onWorking = { component: OnWorkingForm, width: 600 }

export const forms: FormType[] = [
  defineForm({ ...spellDraft, ...rolling, verb: 'casts', component: SpellForm }),
  defineForm({ ...shapingDraft, ...spellRoll, verb: 'shapes' }),
  defineForm({ ...useDraft, verb: 'uses' }),
  defineForm(endDraft),
  defineForm(declineDraft),
  defineForm(spendDraft),
  defineForm({ ...counterDraft, ...spellRoll }),
  defineForm(gatherDraft),
  defineForm(bindDraft),
  defineForm({
    type: 'spell.complete',
    label: 'Complete a Ritual spell',
    submit: 'Cast',
    follows: true,
    component: SpellRollForm,
  }),
  defineForm({
    type: 'spell.abort',
    label: 'Abort a spell',
    submit: 'Abort',
    follows: true,
    fields: [spell],
  }),
  defineForm({
    type: 'spell.end',
    label: 'End a spell’s effect',
    submit: 'End it',
    follows: true,
    fields: [spell],
  }),
  defineForm({
    type: 'crash.set',
    label: 'Enter or leave Crash',
    submit: 'Record',
    who: 'character',
    blank: ({ character }) => ({ crashed: !(character as SorcererView | undefined)?.crashed }),
    fields: [
      {
        key: 'crashed',
        label: 'Crashed',
        control: 'flag',
        hint: 'Spells cost 3 more motes, and return no Willpower.',
      },
    ],
  }),
  defineForm({ ...distortionDraft, ...spellRoll }),
  defineForm({ ...distortionRollDraft, ...spellRoll, verb: 'keeps' }),
  defineForm({
    type: 'distortion.abandon',
    label: 'Give up a distortion',
    submit: 'Give up',
    follows: true,
    fields: [pendingField('distortion', 'Distortion')],
  }),
  defineForm({
    type: 'working.begin',
    label: 'Begin a working',
    submit: 'Begin',
    who: 'character',
    component: WorkingForm,
    width: 860,
    blank: () => ({ intention: '', circle: 'terrestrial', ambition: 1, finesse: 3, means: [] }),
  }),
  defineForm({ ...intervalDraft, ...onWorking, ...rolling, verb: 'works on' }),
  defineForm({
    type: 'working.miss',
    label: 'Miss a working’s interval',
    submit: 'Miss it',
    ...onWorking,
    follows: true,
  }),
  defineForm({
    type: 'working.addMeans',
    label: 'Add a Means',
    submit: 'Add',
    ...onWorking,
    blank: () => ({ kind: 'components', rolls: 1 }),
  }),
  defineForm({ type: 'working.loseMeans', label: 'Lose a Means', submit: 'Lose it', ...onWorking }),
  defineForm({
    type: 'working.dropFinesse',
    label: 'Drop Finesse',
    submit: 'Drop',
    ...onWorking,
    blank: () => ({ to: 1 }),
  }),
  defineForm({
    type: 'working.finalize',
    label: 'Pay for a working',
    submit: 'Pay',
    ...onWorking,
    follows: true,
  }),
  defineForm({ type: 'working.abandon', label: 'Abandon a working', submit: 'Abandon', ...onWorking }),
  defineForm({
    type: 'working.neutralize',
    label: 'Neutralize a working',
    submit: 'Neutralize',
    ...onWorking,
  }),
  defineForm({
    type: 'working.complicate',
    label: 'Write a complication or disaster',
    submit: 'Write it',
    ...onWorking,
  }),
]
