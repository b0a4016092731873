import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { nobody } from '@shared/ledger/model/events'
import type { World } from '@shared/ledger/model/world'
import { count, id, list, name } from '@shared/ledger/input/fields'
import { asName, say } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { experienceAwarded, latestNight, openNight } from './nights'
import type { Game } from '@shared/table/base/game'
import { changeExperience, experienceField, experienceLabel } from '@shared/table/base/pools/experience-pools'
import { poolChanged } from '@shared/table/base/pools/pools'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import { partyOf } from '@shared/table/base/characters/party'
import { fixesIn } from './fixes'

/** A bonus during play settles nobody's XP for the night. Any other award settles it for those named, or else for all. */
function settledBy(world: World, named: string[], settles: boolean): { only?: string[] } {
  if (!fixesIn(world).awardSettlesThoseNamed) return {}
  if (!settles) return { only: [] }
  return named.length > 0 ? { only: named } : {}
}

function checkNotAwarded(decision: Decision, named: string[]): void {
  const { world } = decision
  const { night, awarded } = latestNight.get(world)
  if (!night || !fixesIn(world).nightAwardedOnce) return
  for (const id of named.filter((id) => awarded.includes(id)))
    decision.breach(
      `awarded:${id}`,
      `${world.need(characters, id).name} has already had the XP for game night ${night.number}.`,
      'characters',
    )
}

export function awardExperience(games: readonly Game[]) {
  return defineCommand({
    type: 'xp.award',
    summary: 'Awards experience to several characters at once.',
    fields: {
      characters: list(id).default([]),
      amount: count,
      pool: experienceField(games),
      reason: name.optional(),
      forNight: z
        .boolean()
        .optional()
        .describe('It is the open night’s own award, and not a bonus during play.'),
      settles: z.boolean().optional().describe('Recorded by the app: whether it counts as a night’s XP.'),
    },
    meant: { settles: ({ forNight }) => forNight },
    players: { hear: 'whole', outline: 'others', maySend: false },
    decide(decision, command) {
      const { characters, amount, forNight, pool = 'xp' } = command
      const settles = decision.meant(command, 'settles', () => forNight || !openNight(decision.world))
      if (forNight && pool === 'xp') checkNotAwarded(decision, characters)
      for (const character of uniq(characters))
        changeExperience(games, decision, character, { pool, by: amount, reason: 'Awarded', awarded: true })
      decision.emit(
        experienceAwarded.of(nobody, settledBy(decision.world, uniq(characters), settles && pool === 'xp')),
      )
    },
    tell({ characters, amount, reason, pool }, telling) {
      // The names come from the events, so that the players are not told of someone secret.
      const ids =
        telling.events.length > 0
          ? telling.every(poolChanged).map(({ character }) => character)
          : uniq(characters)
      if (ids.length === 0) return { sentence: say`No XP is awarded.`, detail: reason }
      const names = asName(listed(ids.map(telling.label)))
      return {
        sentence: say`${names} ${ids.length === 1 ? 'earns' : 'each earn'} ${amount} ${experienceLabel(games, pool)}.`,
        detail: reason,
      }
    },
  })
}

/** Once a night has ended, its XP is owed. */
export function nightItems(world: World): PendingItem[] {
  const { night, unsettled } = latestNight.get(world)
  const present = night?.status === 'ended' ? partyOf(world).filter(({ id }) => unsettled.includes(id)) : []
  if (present.length === 0) return []
  const call = { type: 'xp.award', characters: present.map(({ id }) => id) }
  return [
    {
      key: 'night:xp',
      list: 'owed',
      betweenNights: true,
      title: 'XP for the last game night',
      detail: listed(present.map(({ name }) => name)),
      actions: [
        { label: 'Award', call, form: true },
        { label: 'None this time', call: { type: 'xp.award' } },
      ],
    },
  ]
}
