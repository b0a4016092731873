import type { SorcererView } from '@shared/games/exalted/game'
import { late } from '@renderer/components/layout/late'
import type { GameUi } from '../game'
import BattleBadge from './battle/BattleBadge.vue'
import BlowStakes from './battle/BlowStakes.vue'
import BlowTerms from './battle/BlowTerms.vue'
import DefenceFigure from './battle/DefenceFigure.vue'
import { battleRollFields } from './battle/drafts'
import VersusRow from './battle/VersusRow.vue'
import { partWay } from './workings/drafts'
import { forms } from './forms'
import { itemUi } from './items/item-ui'
import { moteRows } from './motes/drafts'
import SorcererMember from './sheet/SorcererMember.vue'
import TrickFields from './rolls/TrickFields.vue'

const QuickFields = late(() => import('./battle/QuickFields.vue'))
const SorcererExtras = late(() => import('./sheet/SorcererExtras.vue'))
const SorcererSheet = late(() => import('./sheet/SorcererSheet.vue'))
const SorcererSheetFields = late(() => import('./sheet/SorcererSheetFields.vue'))
const SorcererVitals = late(() => import('./sheet/SorcererVitals.vue'))

export const exalted: GameUi = {
  name: 'exalted',
  title: 'Exalted',
  blurb: 'Two sorcerers on the Salt Road, with a spring half drawn up and a spell under countermagic.',
  Member: SorcererMember,
  Badge: BattleBadge,
  shortCard: ({ sheet, motes }: SorcererView) =>
    motes ? 0.8 : sheet.group || sheet.circle === 'none' ? 0.55 : undefined,
  SheetFields: SorcererSheetFields,
  Sheet: SorcererSheet,
  Vitals: SorcererVitals,
  newSheet: (isCompanion) => ({
    ...(isCompanion
      ? { intelligence: 1, occult: 0, circle: 'none' }
      : { exalt: 'solar', intelligence: 3, occult: 3, circle: 'terrestrial' }),
    willpower: 5,
    spells: [],
    controlSpells: [],
  }),
  sudden: { numbers: [], sheet: () => ({ circle: 'none', willpower: 5 }), More: QuickFields },
  forms,
  rollOptions: moteRows,
  rollFields: battleRollFields,
  attacks: { Terms: BlowTerms, Figures: DefenceFigure, Stakes: BlowStakes },
  items: itemUi,
  SheetSection: SorcererExtras,
  screens: [
    { path: '/workings', label: 'Workings', component: () => import('./planner/WorkingsScreen.vue') },
  ],
  underWay: [
    {
      label: 'A working',
      get call() {
        return partWay()
      },
    },
  ],
  shiftingInitiative: {
    mark: ({ crashed }: SorcererView) => (crashed ? 'Crash' : undefined),
    note: ({ onslaught }: SorcererView) => (onslaught ? `Onslaught ${onslaught}` : undefined),
  },
  diceKey: ['hit', 'doubled', 'miss', 'one'],
  plainRoll: { usualWay: 'total', Tricks: TrickFields, Versus: VersusRow },
}
