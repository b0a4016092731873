import { sumBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { parseStored, type CommandType } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id, list } from '@shared/ledger/input/fields'
import type { Command } from '@shared/ledger/model/commands'
import { alsoFold, defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { defineSingleton, type World } from '@shared/ledger/model/world'
import type { Telling } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { campaignState } from '@shared/table/base/campaign/campaign-state'
import { characters, checkActive } from '@shared/table/base/characters/characters'
import { characterRestored, inPlay } from '@shared/table/base/characters/party'
import { characterEdited } from '@shared/table/base/sheets/sheet-events'
import type { Parts } from '@shared/table/base/feature'
import { sceneEnded } from '@shared/table/base/time/clock'
import type { SceneEndRule } from '@shared/table/base/time/scene-end'
import { traitKey } from '@shared/table/base/traits/traits'
import { numberAfter } from '../fights/extra-numbers'
import { extrasCommand, groupSchema } from './cast'
import { needPage, pages, thisNight, type Cast, type PreparedExtras } from './pages'

type SceneFields = { page: z.ZodOptional<typeof id>; cast: z.ZodOptional<z.ZodType<Cast, object>> }

function sceneFields(extras: CommandType): SceneFields {
  return {
    page: id.optional().describe('A prepared scene. It names the next scene, and its cast comes on.'),
    cast: z
      .strictObject({ characters: list(id), extras: list(groupSchema(extras.fields)) })
      .optional()
      .describe('Recorded by the app: the page’s cast as it came on.'),
  }
}

declare module '@shared/table/base/time/scene-end' {
  interface SceneEndFields extends SceneFields {}
}

export const runningScene = defineSingleton<{ page: string | null }>('running scene', { page: null }, 'whole')

export const sceneStarted = defineEvent<{ page: string; cast: string[] }>(
  'page.started',
  'nothing',
  (world, { page }) => {
    world.update(pages, page, () => ({ played: thisNight(world) }))
    runningScene.update(world, () => ({ page }))
  },
)

export const sceneLeavesItsPage = alsoFold(sceneEnded, (world, { characters }) => {
  if (!characters && runningScene.get(world).page !== null) runningScene.update(world, () => ({ page: null }))
})

export function viewRunningPage(world: World): { id: string; title: string } | undefined {
  const { page: id } = runningScene.get(world)
  const writing = id === null ? undefined : world.find(pages, id)?.writing
  return id === null || !writing ? undefined : { id, title: writing.title }
}

export function castAsides(telling: Telling): string[] {
  const cast = telling.first(sceneStarted)?.data.cast ?? []
  return cast.length > 0 ? [`Brings on ${listed(cast)}`] : []
}

const groupLabel = ({ name, count }: PreparedExtras): string => (count > 1 ? `${name} ×${count}` : name)

/** What `scene.end` does with a page. */
export function startScene(parts: Parts): SceneEndRule {
  const extras = extrasCommand(parts)
  const staged = characterEdited(parts.games)
  const callOf = (group: PreparedExtras): Command =>
    parseStored(extras, { type: extras.type, ...group }, Infinity)
  const idsOf = (group: PreparedExtras): string[] => [
    group.id ?? '',
    ...(extras.claims?.(callOf(group)) ?? []),
  ]

  /** Settles each group's id and numbers. A scene can be started twice, and an id is never given out again. */
  function comingOn(decision: Decision, cast: Cast): Cast {
    const { world } = decision
    // The last scene's extras have just retired, and a number must not tell of anyone secret.
    const staying = inPlay(world.knownToPlayers()).filter(({ group }) => !group)
    const groups: PreparedExtras[] = []
    for (const group of cast.extras) {
      const stem = group.id ?? `extras-${campaignState.get(world).scene}`
      const claimed = groups.flatMap(idsOf)
      const isTaken = (id: string): boolean => claimed.includes(id) || decision.isTaken?.(id) === true
      let id = stem
      for (let again = 2; idsOf({ ...group, id }).some(isTaken); again++) id = `${stem}.${again}`
      const namesakes = groups.filter(({ name }) => traitKey(name) === traitKey(group.name))
      const first = numberAfter(staying, group.name) + sumBy(namesakes, ({ count }) => count)
      groups.push({ ...group, id, first })
    }
    return { characters: uniq(cast.characters).filter((id) => world.find(characters, id)), extras: groups }
  }

  function bringOn(decision: Decision, id: string): string[] {
    const character = decision.world.find(characters, id)
    if (!character) return []
    checkActive(decision, character)
    if (character.retired) decision.emit(characterRestored.of(id, {}))
    if (character.offStage) decision.emit(staged.of(id, { offStage: false, sheet: {} }))
    return [character.name]
  }

  return {
    fields: sceneFields(extras),
    meant: { next: ({ page }) => page ?? null, cast: ({ page }) => page ?? null },
    check({ page, cast, characters }, stored) {
      if (page !== undefined && characters?.length)
        throw new Refusal(
          'input',
          'A prepared scene starts for everyone, not for a split party.',
          'characters',
        )
      if (page === undefined && cast) throw new Refusal('input', '“cast” goes only with a “page”.', 'cast')
      if (stored && (page !== stored.page || !cast !== !stored.cast))
        throw new Refusal(
          'input',
          'An amendment cannot start another scene. Undo this one, and start that.',
          'page',
        )
    },
    claims: ({ cast }) => cast?.extras.flatMap(idsOf) ?? [],
    nextName(decision, command) {
      if (command.page === undefined) return undefined
      const { title } = needPage(decision.world, command.page).writing
      return decision.meant(command, 'next', () => title)
    },
    begin(decision, command) {
      const { page } = command
      if (page === undefined) return
      const { writing } = needPage(decision.world, page)
      const cast = decision.meant(command, 'cast', () => comingOn(decision, writing.cast))
      const names = cast.characters.flatMap((id) => bringOn(decision, id))
      for (const group of cast.extras) extras.decide(asPartOf(decision), callOf(group))
      decision.emit(sceneStarted.of(nobody, { page, cast: [...names, ...cast.extras.map(groupLabel)] }))
    },
  }
}

/** For a command that is decided inside another. What it meant is in the outer one's record, so it keeps none of its own. */
function asPartOf(decision: Decision): Decision {
  const meant: Decision['meant'] = (command, field, now) => command[field] ?? now()
  return new Proxy(decision, { get: (whole, key) => (key === 'meant' ? meant : Reflect.get(whole, key)) })
}
