import type { MageView } from '@shared/mage/game'
import { sphereLevels } from '@shared/mage/spheres'
import { docketOptions, type Field, type FormType } from '../forms/form'
import CastForm from './CastForm.vue'
import CastRollForm from './CastRollForm.vue'

const cast: Field = { key: 'cast', label: 'Cast', control: 'select', options: docketOptions('cast') }

export const forms: FormType[] = [
  {
    type: 'cast.begin',
    label: 'Begin a cast',
    submit: 'Cast',
    verb: 'casts',
    who: 'character',
    component: CastForm,
    width: 860,
    blank({ character }) {
      const best = sphereLevels((character as MageView | undefined)?.sheet.spheres ?? {}).toSorted(
        ([, one], [, other]) => other - one,
      )
      const spheres = Object.fromEntries(best.slice(0, 1))
      return {
        effect: '',
        spheres,
        manner: 'coincidental',
        modifiers: [],
        targets: 0,
        duration: 0,
        threshold: 0,
        potency: 1,
        roll: { quintessence: 0 },
      }
    },
  },
  {
    type: 'cast.roll',
    label: 'Roll for a cast',
    submit: 'Roll',
    verb: 'keeps at',
    follows: true,
    component: CastRollForm,
    width: 860,
    blank: () => ({ quintessence: 0 }),
  },
  { type: 'cast.rescue', label: 'Rescue a botch', submit: 'Rescue', follows: true, fields: [cast] },
  { type: 'cast.end', label: 'End a cast', submit: 'End it', follows: true, fields: [cast] },
]
