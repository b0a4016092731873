import type { Sum } from '@shared/ledger/model/sum'
import type { SetRules } from '@shared/table/base/campaign/switches'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import type { EffectStatus } from '../effects/effect.machine'
import type { Manner, Spheres } from '../spheres'
import type { CastStatus } from './casting.machine'
import type { Bonus } from '@shared/table/features/items/item-fields'

export interface Intent {
  effect: string
  spheres: Spheres
  manner: Manner
  modifiers: Sum
  needed: Sum
  targets?: number
  duration?: number
  threshold?: number
  base?: number
  /** Only direct damage has one. */
  damageKind?: DamageKind
  heals?: { patients: readonly string[] }
  grants?: { bonuses: readonly Bonus[]; to: readonly string[] }
  specialty?: boolean
  /** What an aiding roll takes off the difficulty. It stays when the modifiers are replaced. */
  aid?: Sum
  intervalDays?: number
  /** One who `joined` came in after it had begun, and so put herself in the leader's hands. */
  participants?: readonly { character: string; role: 'equal' | 'assistant'; joined?: true }[]
  cult?: { owner: string; dots: number }
  /** What the leader casts with, as it was when she began. Its name is in a sum, where it can be withheld. */
  wonder?: { id: string; arete: Sum }
  /** The items that she lists in each of her rolls. */
  using?: readonly string[]
}

export interface CastRoll {
  character: string
  dice: number[]
  difficulty: number
  successes: number
  botch: boolean
}

export type Spare = Record<'potency' | 'duration' | 'subtlety', number>

/** The parts of an intent that are stored only when they are in use. */
type Defaulted = 'targets' | 'duration' | 'threshold' | 'participants'

export interface Cast extends Omit<Intent, Defaulted>, Required<Pick<Intent, Defaulted>> {
  kind: 'cast'
  id: string
  character: string
  /** The switches that were set when it began. A cast keeps them. */
  rules: SetRules
  /** For a ritual with intervals: the day on which it began. */
  began?: number
  status: CastStatus
  /** Net of the rescue, and of resistance that every target shares. */
  successes: number
  rescued: boolean
  rolls: readonly CastRoll[]
  paradox: number
  quintessence: number
  /** What the assistants have added. */
  assisted: number
  /** What has come off `successes` through resistance. */
  resisted: number
  /** What single targets have resisted, beyond that. */
  against: readonly { target: string; targetId?: string; by: number }[]
  /** The successes that countermagic has turned back on its caster. */
  reflected?: number
  spent: Spare
  lasting: EffectStatus
  /** The day on which it took hold. */
  since: number
  /** The revision of the entry that ended it. A fix to its damage or expiry reads the rules of that revision. */
  settledUnder?: number
  /** The Storyteller's word on how long it lasts from `since`. */
  span?: number | 'permanent'
  unravelled: number
  /** Whether an unweaver has matched its Quintessence. */
  matched: boolean
}
