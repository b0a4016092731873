import { memoize } from 'es-toolkit'
import type { Command } from '@shared/ledger/model/commands'
import { asName, plainText, say, type Told } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import type { Game } from '../game'
import { causeOf } from '../health/find-cause'
import { nameCause, tellHarm, type Blow } from '../health/health-lines'
import { harmed, healthIn } from '../health/wounds'
import { outlines, type Deeds, type Hearing } from './deeds'

/** Those whose numbers are hidden are only hit, and their blows only land. */
function tellBlow(games: readonly Game[], command: Command, { telling, whole }: Hearing): Told {
  const blow = command as Command & Blow
  const hidden = whole
    .every(harmed)
    .flatMap(({ character }) => (telling.after.any(character) ? [] : character))
  const names = asName(listed(hidden.map(whole.label)))
  const hit = hidden.length > 0 ? say`${names} ${hidden.length > 1 ? 'are' : 'is'} hit.` : []
  const down = hidden.filter((id) => healthIn(whole.after, id)?.down)
  const cause = blow.from === undefined ? undefined : causeOf(games, whole.after, blow.from)
  const source = cause && `From ${plainText(nameCause(cause, whole))}`
  const fallen = down.length > 0 && `${listed(down.map(whole.label))} ${down.length > 1 ? 'are' : 'is'} down`
  const own = telling.first(harmed) && tellHarm(games, { ...blow, from: undefined }, telling)
  return {
    sentence: own ? say`${own.sentence}${hit.length > 0 ? ' ' : ''}${hit}` : hit,
    detail: [source, own?.detail, fallen].filter(Boolean).join('; ') || undefined,
    outcome: own?.outcome,
  }
}

export const tableDeeds = memoize((games: readonly Game[]): Deeds => ({
  ...outlines('character.create', 'character.edit', 'character.retire', 'character.restore', 'party.import'),
  ...outlines('dice.roll', 'dice.total', 'health.heal', 'extras.add'),
  'health.harm': (command, hearing) => tellBlow(games, command, hearing),
  'fight.begin': 'whole',
  'fight.join': 'whole',
  'fight.leave': 'whole',
  'note.add': 'whole',
  'night.begin': 'whole',
  'round.end': 'whole',
  'scene.end': 'whole',
  'story.end': 'whole',
  'roll.ask': 'others',
  'xp.award': 'others',
}))
