import type { SorcererView } from '@shared/games/exalted/game'
import { pendingOptions, type Field, type FormType } from '@renderer/forms/form'
import DistortionForm from './spells/DistortionForm.vue'
import DistortionRollForm from './spells/DistortionRollForm.vue'
import OnWorkingForm from './workings/OnWorkingForm.vue'
import SpellForm from './spells/SpellForm.vue'
import SpellRollForm from './spells/SpellRollForm.vue'
import WorkingForm from './workings/WorkingForm.vue'

const rolling = {
  hint: 'Type the total of successes, or choose Faces. Leave it empty and the app rolls.',
  width: 860,
}
const spell: Field = { key: 'spell', label: 'Spell', control: 'select', options: pendingOptions('spell') }

function onWorking(verb: string, label: string, submit: string, rest?: Partial<FormType>): FormType {
  return {
    type: `working.${verb}`,
    label,
    submit,
    component: OnWorkingForm,
    width: 600,
    ...rest,
  }
}

export const forms: FormType[] = [
  {
    type: 'spell.begin',
    label: 'Begin a spell',
    submit: 'Shape',
    verb: 'casts',
    who: 'character',
    component: SpellForm,
    ...rolling,
    blank: () => ({ name: '', roll: {} }),
  },
  {
    type: 'spell.shape',
    label: 'Shape a spell',
    submit: 'Shape',
    verb: 'shapes',
    follows: true,
    component: SpellRollForm,
    ...rolling,
  },
  {
    type: 'spell.counter',
    label: 'Counter a spell',
    submit: 'Counter',
    who: 'by',
    component: SpellRollForm,
    ...rolling,
  },
  {
    type: 'spell.gather',
    label: 'Add motes from a shaping ritual',
    submit: 'Add',
    follows: true,
    blank: () => ({ motes: 1 }),
    fields: [
      spell,
      { key: 'motes', label: 'Motes', control: 'number', min: 1 },
      { key: 'label', label: 'Shaping ritual', control: 'text' },
    ],
  },
  {
    type: 'spell.complete',
    label: 'Complete a Ritual spell',
    submit: 'Cast',
    follows: true,
    component: SpellRollForm,
  },
  { type: 'spell.abort', label: 'Abort a spell', submit: 'Abort', follows: true, fields: [spell] },
  { type: 'spell.end', label: 'End a spell’s effect', submit: 'End it', follows: true, fields: [spell] },
  {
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
  },
  {
    type: 'distortion.begin',
    label: 'Distort a spell',
    submit: 'Distort',
    who: 'character',
    component: DistortionForm,
    ...rolling,
    blank: () => ({ roll: {} }),
  },
  {
    type: 'distortion.roll',
    label: 'Roll for a distortion',
    submit: 'Roll',
    verb: 'keeps',
    follows: true,
    component: DistortionRollForm,
    ...rolling,
  },
  {
    type: 'distortion.abandon',
    label: 'Give up a distortion',
    submit: 'Give up',
    follows: true,
    fields: [
      { key: 'distortion', label: 'Distortion', control: 'select', options: pendingOptions('distortion') },
    ],
  },
  {
    type: 'working.begin',
    label: 'Begin a working',
    submit: 'Begin',
    who: 'character',
    component: WorkingForm,
    width: 860,
    blank: () => ({ intention: '', circle: 'terrestrial', ambition: 1, finesse: 3, means: [] }),
  },
  onWorking('roll', 'Roll a working’s interval', 'Record', { verb: 'works on', follows: true, ...rolling }),
  onWorking('miss', 'Miss a working’s interval', 'Miss it', { follows: true }),
  onWorking('addMeans', 'Add a Means', 'Add', { blank: () => ({ kind: 'components', rolls: 1 }) }),
  onWorking('loseMeans', 'Lose a Means', 'Lose it'),
  onWorking('dropFinesse', 'Drop Finesse', 'Drop', { blank: () => ({ to: 1 }) }),
  onWorking('finalize', 'Pay for a working', 'Pay', { follows: true }),
  onWorking('abandon', 'Abandon a working', 'Abandon'),
  onWorking('neutralize', 'Neutralize a working', 'Neutralize'),
  onWorking('complicate', 'Write a complication or disaster', 'Write it'),
]
