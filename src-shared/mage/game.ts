import type { Game } from '../table/game'
import type { CharacterView } from '../table/views'
import { beginCast, endCast, rescueCast, rollCast } from './casting'
import { castBegun, castEnded, castRescued, castRolled, casts } from './casts'
import { plainRoll } from './dice'
import { docket } from './docket'
import { planCast, planRoll } from './outlook'
import { afterParadoxGain, backlashChanged } from './paradox'
import { switches } from './rules'
import { sample } from './sample'
import { opening, play, pools, traits, type Backlash, type Mage, type MageSheet } from './sheet'
import { describeSpheres } from './spheres'

export interface MageView extends CharacterView<MageSheet> {
  willpower: number
  quintessence: number
  paradox: number
  backlash: Backlash
}

export const mage = {
  name: 'mage',
  title: 'Mage',
  traits,
  opening,
  pools,
  play,
  switches,
  plainRoll,
  kinds: [casts],
  commands: [beginCast, rollCast, rescueCast, endCast],
  events: [castBegun, castRolled, castRescued, castEnded, backlashChanged],
  reactions: [afterParadoxGain],
  reads: [planCast, planRoll],
  viewCharacter: ({ play }: Mage) => ({ backlash: play.backlash }),
  describeCharacter: ({ sheet, play }: Mage) => [
    [`Arete ${sheet.arete}`, describeSpheres(sheet.spheres)].filter(Boolean).join(', '),
    ...(play.backlash === 'none' ? [] : [`Backlash ${play.backlash}`]),
  ],
  docket,
  sample,
} as const satisfies Game
