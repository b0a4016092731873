import type { GameUi } from '../game'
import { forms } from './forms'
import MageMember from './MageMember.vue'
import MageSheetFields from './MageSheetFields.vue'

export const mage: GameUi = {
  name: 'mage',
  title: 'Mage',
  blurb: 'Three mages in a boiler room, with a ward half cast and a backlash owed.',
  Member: MageMember,
  SheetFields: MageSheetFields,
  newSheet: () => ({ arete: 1, willpower: 5, spheres: {} }),
  forms,
  plainRoll: { difficulty: 6, specialty: true },
}
