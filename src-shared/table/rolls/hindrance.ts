import type { Decision } from '@shared/ledger/deciding/decision'
import type { Sum } from '@shared/ledger/model/sum'
import type { Character } from '../characters/characters'

/** What her wounds take from a pool. */
export const woundTerms: (character: Character) => Sum = () => []

/** Call this wherever a character acts. */
export const checkStanding: (judge: Pick<Decision, 'breach'>, character: Character) => void = () => undefined
