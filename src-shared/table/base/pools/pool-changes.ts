import { uniq } from 'es-toolkit'
import { isEvent } from '@shared/ledger/model/events'
import { sum, term } from '@shared/ledger/model/sum'
import { shownSum, type ShownSum, type Telling } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { findGauge, poolChanged, poolOpened, poolValue } from './pools'
import type { Change } from '../declaring/line'

export function changesOf(games: readonly Game[], { events, after }: Telling): Change[] {
  const changes: Change[] = []
  const add = (character: string, pool: string, by: number, reason: string, opening: boolean): void => {
    const owner = after.find(characters, character)
    const gauge = findGauge(games, owner, pool)
    if (!owner || !gauge) return
    const { label, debt } = gauge
    const known = changes.find((change) => change.character === character && change.pool === pool)
    if (known) Object.assign(known, { by: known.by + by, reasons: uniq([...known.reasons, reason]) })
    else changes.push({ character, name: owner.name, pool, label, by, reasons: [reason], debt, opening })
  }
  for (const event of events) {
    if (isEvent(event, poolChanged))
      add(event.character, event.data.pool, event.data.by, event.data.reason, false)
    if (isEvent(event, poolOpened))
      add(event.character, event.data.pool, event.data.start, 'Started with', true)
  }
  return changes
}

/** How a change was reached. `all` are the changes of its entry. */
export function poolSum(
  telling: Telling,
  { character, name, pool, label, debt, opening, by }: Change,
  all: Change[],
): ShownSum[] {
  if (opening) return by === 0 ? [] : [shownSum(label, sum(term('Started with', by)), { debt })]
  const before = telling.before.find(characters, character)
  const held = before ? poolValue(before, pool) : 0
  const terms = telling
    .every(poolChanged)
    .filter((event) => event.character === character && event.data.pool === pool)
    .flatMap(({ data }) => data.terms ?? [term(data.reason, data.by)])
  const several = all.some((change) => change.character !== character)
  return [
    shownSum(several ? `${name}’s ${label}` : label, sum(term(`${name} held`, held), ...terms), { debt }),
  ]
}
