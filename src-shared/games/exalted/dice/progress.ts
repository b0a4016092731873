import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { ExaltedRules } from '../rules'
import { difficultyOf, isLastChance, type Terms } from '../workings/terms'

/** What one roll adds to an extended action. On a last chance, the surplus is halved before it is counted. */
export function progressOf(
  successes: number,
  difficulty: number,
  rule: ExaltedRules['extendedProgress'],
  halved = false,
): Sum {
  if (successes < difficulty) return []
  const surplus = successes - difficulty
  return sum(
    term('Successes', successes),
    rule === 'all' ? undefined : term('Difficulty', -difficulty),
    ifAny('Last chance: surplus halved', halved ? -Math.floor(surplus / 2) : 0),
    rule === 'threshold-plus-one' ? term('For meeting it', 1) : undefined,
  )
}

/** What a working's roll adds, after `rollsMade` others. */
export function intervalProgress(terms: Terms, rollsMade: number, successes: number): Sum {
  return progressOf(
    successes,
    total(difficultyOf(terms)),
    terms.rules.extendedProgress,
    isLastChance(terms, rollsMade),
  )
}
