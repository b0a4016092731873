import { total } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import type { Cast } from './cast'
import { castDifficulty, type Circumstances } from './difficulty'
import { readRules, type MageRules } from '../rules'

/** How long each roll takes, where that is longer than a turn. */
export function ritualTime(cast: Cast, rules: MageRules): string | undefined {
  const needed = total(cast.needed)
  if (!rules.ritualTimes || cast.intervalDays || needed <= 5) return undefined
  return needed > 10 ? 'five hours' : 'an hour'
}

/** What a rescue takes besides its Willpower. */
export function rescueLosses(cast: Cast, hadSuccesses: boolean): string[] {
  return [
    ...(hadSuccesses ? ['a banked success'] : []),
    ...(readRules(cast.rules).mage === 'm20' ? ['a turn'] : []),
  ]
}

/** The points of this roll's Quintessence that change neither its difficulty nor its threshold. */
function wastedQuintessence(cast: Cast, circumstances: Circumstances, rules: MageRules): number {
  const burden = (quintessence: number): number => {
    const { terms, cancel } = castDifficulty(cast, { ...circumstances, quintessence }, rules)
    return total(terms) + cancel
  }
  return Math.max(0, circumstances.quintessence - (burden(0) - burden(circumstances.quintessence)))
}

/** What the Storyteller should know before this roll, beyond its sums. */
export function remindersFor(cast: Cast, circumstances: Circumstances, rules: MageRules): string[] {
  const { cancel, pastTop } = castDifficulty(cast, circumstances, rules)
  const wasted = wastedQuintessence(cast, circumstances, rules)
  const time = ritualTime(cast, rules)
  return [
    wasted > 0 && `${wasted} Quintessence would be wasted: difficulty is at a limit.`,
    cancel > 0 && `Past difficulty 9: this roll loses ${counted(cancel, 'hit')}.`,
    pastTop > 0 && `${pastTop} past difficulty 10, where it stops by ruling. You may add that as threshold.`,
    time && `Each roll takes ${time}.`,
    cast.grants && cast.duration === 0 && 'Its bonuses count only while it lasts, so it needs a duration.',
    cast.rolls.length === 0 && cast.participants.length > 0 && 'Their paradigms must agree on one method.',
  ].filter((reminder) => typeof reminder === 'string')
}
