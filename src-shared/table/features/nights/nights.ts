import { difference, omit, union, uniq } from 'es-toolkit'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { id, list, name, realDate } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { title } from '@shared/ledger/wording/telling'
import { defineSingleton, type Kind, type World } from '@shared/ledger/model/world'
import { listed } from '@shared/ledger/wording/words'
import { playedOnText } from '@shared/table/base/time/calendar'
import { closeRound } from '@shared/table/base/time/this-round'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { partyOf } from '@shared/table/base/characters/party'

interface Evening {
  playedOn: string
  title?: string
  present: string[]
}

export interface NightView extends Evening {
  id: string
  number: number
  status: 'open' | 'ended'
}

type Night = NightView & { kind: 'night' }

interface LatestNight {
  /** The newest night, open or not. */
  night: NightView | null
  /** Those present whose XP for it is not settled. */
  unsettled: string[]
  /** Those who have had its XP, present or not. */
  awarded: string[]
}

export const latestNight = defineSingleton<LatestNight>(
  'nights',
  { night: null, unsettled: [], awarded: [] },
  'whole',
)

export type LatestNightView = NightView & Pick<LatestNight, 'awarded'>

/** Someone present may be a secret from whoever is looking. */
function seenIn(world: World, { id, number, status, playedOn, title, present }: NightView): NightView {
  const seen = present.filter((character) => world.find(characters, character))
  return { id, number, status, playedOn, title, present: seen }
}

export const nights: Kind<Night> = {
  name: 'night',
  owners: () => [nobody],
  outline: 'whole',
  label: ({ number, title }) => `Game night ${number}${title ? `: ${title}` : ''}`,
  finished: ({ status }) => status === 'ended',
  describeStatus: ({ status }) => (status === 'open' ? 'Under way' : 'Ended'),
  view: (night, world) => seenIn(world, night),
}

export function viewLatestNight(world: World): LatestNightView | undefined {
  const { night, awarded } = latestNight.get(world)
  if (!night) return undefined
  return { ...seenIn(world, night), awarded: awarded.filter((id) => world.find(characters, id)) }
}

export function openNight(world: World): NightView | undefined {
  const { night } = latestNight.get(world)
  return night?.status === 'open' ? night : undefined
}

/** Those in the party who are present, or of all of it between nights. */
export function presentTonight(world: World): Character[] {
  const night = openNight(world)
  return partyOf(world).filter(({ id }) => night?.present.includes(id) ?? true)
}

export const nightBegun = defineEvent<Evening & { night: string }>(
  'night.begun',
  {
    shown: 'whole',
    inPublic: (data) => ({
      data,
      command: { type: 'night.begin', id: data.night, ...omit(data, ['night']) },
    }),
  },
  (world, { night: id, ...evening }) => {
    const night: NightView = {
      id,
      number: (latestNight.get(world).night?.number ?? 0) + 1,
      status: 'open',
      ...evening,
    }
    world.put<Night>({ kind: 'night', ...night })
    latestNight.update(world, () => ({ night, unsettled: night.present, awarded: [] }))
  },
)

export const nightEnded = defineEvent<{ night: string }>(
  'night.ended',
  { shown: 'whole', inPublic: (data) => ({ data, command: { type: 'night.end', ...data } }) },
  (world, { night: id }) => {
    world.update<Night>(nights, id, () => ({ status: 'ended' }))
    closeRound(world)
    latestNight.update(world, ({ night }) =>
      night?.id === id ? { night: { ...night, status: 'ended' } } : {},
    )
  },
)

/** It settles the newest night's XP for everyone, or `only` for some. */
export const experienceAwarded = defineEvent<{ only?: string[] }>('xp.awarded', 'whole', (world, { only }) =>
  latestNight.update(world, ({ unsettled, awarded }) => ({
    unsettled: only ? difference(unsettled, only) : [],
    awarded: union(awarded, only ?? []),
  })),
)

export const beginNight = defineCommand({
  type: 'night.begin',
  summary: 'Begins a game night.',
  fields: {
    id: id.optional(),
    playedOn: realDate,
    title: name.optional(),
    present: list(id).default([]),
  },
  creates: true,
  subject: (command) => command.id,
  players: {
    hear: 'whole',
    outline: 'whole',
    maySend: false,
    stillSeen: () => 'The players always see a night’s title.',
  },
  decide(decision, { id, playedOn, title, present }) {
    const open = openNight(decision.world)
    if (open) throw new Refusal('state', `Game night ${open.number} has not ended.`)
    for (const character of present) decision.world.need(characters, character)
    decision.emit(
      nightBegun.of(nobody, { night: id, playedOn, ...(title && { title }), present: uniq(present) }),
    )
  },
  tell(command, { after, label }) {
    const night = after.find(nights, command.id)
    const present = night ? seenIn(after, night).present.map(label) : []
    return {
      sentence: [title(night ? nights.label(night) : (command.title ?? 'A game night'))],
      detail: playedOnText(command.playedOn) + (present.length > 0 ? `, with ${listed(present)}` : ''),
      layout: 'divider',
    }
  },
})

export const endNight = defineCommand({
  type: 'night.end',
  summary: 'Ends a game night.',
  fields: { night: id },
  subject: (command) => command.night,
  players: {
    hear: 'whole',
    outline: 'nothing',
    maySend: false,
    stillSeen: () => 'The players always see a night’s title.',
  },
  decide(decision, { night }) {
    const { status, number } = decision.world.need(nights, night)
    if (status === 'ended') throw new Refusal('state', `Game night ${number} has already ended.`, 'night')
    decision.emit(nightEnded.of(nobody, { night }))
  },
  tell({ night }, { after }) {
    const number = after.find(nights, night)?.number
    return {
      sentence: [title(number ? `Game night ${number} ends` : 'A game night ends')],
      layout: 'divider',
    }
  },
})
