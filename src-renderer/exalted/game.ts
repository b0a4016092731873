import type { GameUi } from '../game'
import { forms } from './forms'
import SorcererMember from './SorcererMember.vue'
import SorcererSheetFields from './SorcererSheetFields.vue'

export const exalted: GameUi = {
  name: 'exalted',
  title: 'Exalted',
  blurb: 'Two sorcerers on the Salt Road, with a spring half drawn up and a spell under countermagic.',
  Member: SorcererMember,
  SheetFields: SorcererSheetFields,
  newSheet: () => ({
    intelligence: 3,
    occult: 3,
    willpower: 5,
    circle: 'terrestrial',
    spells: [],
    controlSpells: [],
  }),
  sudden: {
    numbers: [
      ['Intelligence + Occult', 7],
      ['Willpower', 5],
    ],
    sheet: ([pool = 0, willpower]) => ({
      intelligence: Math.floor(pool / 2),
      occult: Math.ceil(pool / 2),
      willpower,
    }),
  },
  forms,
  underWay: [
    {
      label: 'A working',
      call: { type: 'working.begin', opening: { progress: 0, rollsMade: 0, botches: 0 } },
    },
  ],
  plainRoll: { difficulty: 1, specialty: false },
}
