import { pick, upperFirst } from 'es-toolkit'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import type { Kind } from '@shared/ledger/model/world'
import type { Term } from '@shared/ledger/model/sum'
import type { Resolution } from './resolution'
import type { Level } from '../vocabulary'

export interface Offer {
  character: string
  level: Level
}

export interface Contest extends Resolution {
  kind: 'contest'
  id: string
  label?: string
  /** The damage that the loser has yet to take or be spared. */
  offer: Offer | null
}

export function verdict({ sides, degree }: Resolution): string {
  if (degree === null) return upperFirst(sides[0]?.result ?? '')
  return degree === 'tie' ? 'Tie' : `${upperFirst(degree)} victory`
}

/** The verdict as the first side feels it. */
export function verdictForFirst(resolution: Resolution): string {
  return resolution.winner === 1 ? verdict(resolution).replace('victory', 'defeat') : verdict(resolution)
}

export const contests: Kind<Contest> = {
  name: 'contest',
  owners: ({ offer }, named) => [nobody, offer?.character ?? nobody, ...named()],
  outline: { view: (contest) => pick(contest, ['id', 'label']) },
  label: (contest) => upperFirst(contest.label ?? 'the contest'),
  finished: (contest) => contest.offer === null,
  describeStatus: verdictForFirst,
  view: ({ kind, ...contest }) => contest,
}

/** One side's sum. Only the ledger's wording reads it. */
export const sideRated = defineEvent<{ steps: Term[] }>('contest.rated', 'whole', () => undefined)

export const contestSettled = defineEvent<Omit<Contest, 'kind' | 'offer'>>(
  'contest.settled',
  { shown: 'whole', canLack: ['label'] },
  (world, settled) => world.put<Contest>({ kind: 'contest', ...settled, offer: null }),
)

export const damageOffered = defineEvent<{ contest: string; level: Level }>(
  'damage.offered',
  'whole',
  (world, { contest, level }, character) =>
    world.update(contests, contest, () => ({ offer: { character, level } })),
)

export const offerClosed = defineEvent<{ contest: string }>(
  'damage.offer-closed',
  'whole',
  (world, { contest }) => world.update(contests, contest, () => ({ offer: null })),
)
