import { compact, mapValues, pickBy, sumBy } from 'es-toolkit'
import { get, has } from 'es-toolkit/compat'
import { z } from 'zod'
import { Refusal } from '@shared/ledger/model/refusal'
import { validate } from '@shared/ledger/input/validation'
import { listed } from '@shared/ledger/wording/words'
import { traitFieldsOf, type FoundTrait } from '@shared/table/base/importing/found-traits'
import {
  foundryItems,
  looseCount,
  looseFlag,
  part,
  prose,
  namedByKind,
  type FoundryItem as Item,
  type Importer,
} from '@shared/table/base/importing/importers'
import { modifierLines, type ModifierKind } from '../design/modifiers'
import { allSpheres, sphereLevels, sphereNames, technocratNames } from '../spheres'
import { spiritTraits, type Being } from '../beings'
import { belongingOf, type Belonging } from './belongings'
import { biographyOf, detailLabelOf } from './biography'
import { keyEnd, nameOfKey } from './keys'
import {
  damage,
  healthLevelsIn,
  personSystem,
  section,
  sortBackgrounds,
  traitOfItem,
  traitsIn,
} from './person'

const track = part({ permanent: looseCount, temporary: looseCount })
const actor = z.object({ name: z.string().catch(''), type: z.string().catch(''), items: foundryItems })
const perSphere = <Schema extends z.ZodType>(schema: Schema): Record<string, Schema> =>
  mapValues(sphereNames, () => schema)

const mageSystem = part({
  advantages: part({ arete: track, willpower: track, rage: track, gnosis: track, essence: track }),
  quintessence: track,
  paradox: track,
  spheres: part(
    perSphere(
      part({
        value: looseCount,
        speciality: prose,
        istechnocracy: looseFlag,
        settings: part({ istechnocracy: looseFlag }),
      }),
    ),
  ),
})

const roteSystem = z.object({
  spelltype: z.string().catch(''),
  instrument: part({ ispersonalized: z.boolean().catch(false), isunique: z.boolean().catch(false) }),
})

const advantageIds = ['arete', 'willpower', 'rage', 'gnosis', 'essence']

/** The newer "PC" actor keeps as items what the older "Mage" keeps under `system`. */
function systemOf(items: Item[]): object {
  const item = (type: string, id: string): unknown =>
    items.find((one) => one.type === type && one.system.id === id)?.system
  return {
    advantages: Object.fromEntries(advantageIds.map((id) => [id, item('Advantage', id)])),
    quintessence: item('Advantage', 'quintessence'),
    paradox: item('Advantage', 'paradox'),
    spheres: mapValues(sphereNames, (_, sphere) => item('Sphere', sphere)),
  }
}

function instrumentOf(instrument: z.output<typeof roteSystem>['instrument']): ModifierKind | undefined {
  if (instrument.isunique) return instrument.ispersonalized ? 'unique-personalized' : 'unique'
  return instrument.ispersonalized ? 'personalized' : undefined
}

function roteOf({ name, system }: Item): object | undefined {
  const spheres = pickBy(validate(z.object(perSphere(looseCount)), system, [name]), (level) => level > 0)
  const { spelltype, instrument } = validate(roteSystem, system, [name])
  const kind = instrumentOf(instrument)
  const modifiers = kind
    ? [{ kind, label: modifierLines[kind].label, value: modifierLines[kind].values[0] }]
    : []
  if (!name.trim() || sphereLevels(spheres).length === 0) return undefined
  return { name, spheres, manner: spelltype === 'vulgar' ? 'vulgar' : 'coincidental', modifiers }
}

/** The ids of the newer actor's Advantage and Sphere items that each being has a place for. */
const readIds: Record<Being, string[]> = {
  mage: ['arete', 'willpower', 'quintessence', 'paradox', ...allSpheres],
  mortal: ['willpower', 'quintessence', 'paradox'],
  spirit: ['willpower', 'rage', 'gnosis', 'essence'],
}

function beingOf({ name, type, items }: z.output<typeof actor>, system: unknown): Being {
  const [splat, variant] = ['splat', 'variant'].map((key) => keyEnd(get(system, ['settings', key])))
  const hasArete = items.some((item) => item.type === 'Advantage' && item.system.id === 'arete')
  if (type === 'Mage' || hasArete) return 'mage'
  if (type === 'Spirit' || (['PC', 'Creature'].includes(type) && [splat, variant].includes('spirit')))
    return 'spirit'
  if (type === 'Mortal' || (type === 'PC' && splat === 'mortal')) return 'mortal'
  const sort = type === 'PC' ? nameOfKey(splat ?? '') : type
  const what = sort && sort !== 'Mage' ? `is a ${sort}` : 'has no Arete'
  throw new Refusal('input', `“${name}” ${what}. Only a mage, a mortal or a spirit can be imported.`)
}

type Magic = z.output<typeof mageSystem>

function magicOf({ advantages, spheres }: Magic): object {
  const isTechnocratic = (sphere: string): boolean =>
    Boolean(spheres[sphere]?.istechnocracy || spheres[sphere]?.settings.istechnocracy)
  return {
    arete: advantages.arete.permanent,
    spheres: mapValues(sphereNames, (_, sphere) => spheres[sphere]?.value),
    names: pickBy(technocratNames, (_, sphere) => isTechnocratic(sphere)),
  }
}

/** The older actor has no rating for Essence, only what is left of it. That counts where it is more than the usual sum. */
function spiritTraitsIn({ advantages: { willpower, rage, gnosis, essence } }: Magic): FoundTrait[] {
  const usual = sumBy([willpower, rage, gnosis], ({ permanent }) => permanent)
  const rating = essence.permanent || Math.max(usual, essence.temporary)
  return [
    ...spiritTraits.map((name) => ({ name, rating: (name === 'Rage' ? rage : gnosis).permanent })),
    ...(rating === usual ? [] : [{ name: 'Essence', rating }]),
  ]
}

function remarksOn(items: Belonging['item'][]): string[] {
  const namesOf = (wanted: string): string =>
    listed(items.filter(({ kind }) => kind === wanted).map(({ name }) => name))
  return compact([
    namesOf('wonder') &&
      `The file gives no Arete or Spheres for ${namesOf('wonder')}. Add them to cast with a Wonder.`,
    namesOf('instrument') && 'Instruments come in as personalized.',
  ])
}

const actorTypes = ['PC', 'Mage', 'Mortal', 'Spirit']

/** An actor of Foundry VTT's `worldofdarkness` system. Old files do not name their system, so it is known by its shape. */
export const foundryMage: Importer = (json) => {
  const parsed = actor.parse(json)
  const { name, type, items } = parsed
  if (!actorTypes.includes(type) && !has(json, 'system.advantages')) return undefined
  const being = beingOf(parsed, json.system)
  const [isMage, isSpirit] = [being === 'mage', being === 'spirit']
  const person = validate(personSystem, json.system, ['system'])
  // The oldest actors keep Willpower, Rage and Gnosis directly under `system`.
  const older = { advantages: json.system, ...section.parse(json.system) }
  const magic = validate(mageSystem, type === 'PC' ? systemOf(items) : older, ['system'])
  const rotes = new Map(
    items.filter((item) => isMage && item.type === 'Rote').map((item) => [item, roteOf(item)]),
  )
  const varying = [...rotes]
    .filter(([item, rote]) => rote && !item.system.spelltype)
    .map(([item]) => item.name)
  const belongings = items.flatMap((item) => belongingOf(item, items) ?? [])
  const sorted = sortBackgrounds(belongings)
  const biography = biographyOf(json.system, items)
  const allItems = [...sorted.items, ...biography.items]
  const sources = new Set(belongings.flatMap(({ from }) => from))
  const isRead = (item: Item): boolean =>
    Boolean(sources.has(item) || rotes.get(item) || traitOfItem(item) || detailLabelOf(item)) ||
    (type === 'PC' &&
      ['Advantage', 'Sphere'].includes(item.type) &&
      readIds[being].includes(keyEnd(item.system.id)))
  return {
    name,
    game: 'mage',
    wounds: validate(damage, person.health.damage, ['system', 'health', 'damage']),
    sheet: {
      being,
      ...(isMage && { ...magicOf(magic), rotes: compact([...rotes.values()]) }),
      willpower: magic.advantages.willpower.permanent,
      currentWillpower: magic.advantages.willpower.temporary,
      ...((isMage || magic.quintessence.temporary > 0) && { quintessence: magic.quintessence.temporary }),
      ...((isMage || magic.paradox.temporary > 0) && {
        paradox: magic.paradox.temporary,
        permanentParadox: magic.paradox.permanent,
      }),
      ...traitFieldsOf([
        // Foundry gives every actor Attributes, though a spirit uses none.
        ...(isSpirit ? spiritTraitsIn(magic) : traitsIn(person)),
        ...items.flatMap((item) => traitOfItem(item) ?? []),
        ...sorted.traits,
        ...allSpheres.map((sphere) => ({
          name: sphereNames[sphere],
          specialty: magic.spheres[sphere]?.speciality,
        })),
      ]),
      healthLevels: isSpirit ? undefined : healthLevelsIn(person),
      ...biography.sheet,
    },
    items: allItems,
    ignored: [
      ...biography.ignored,
      ...belongings
        .filter(({ hasUnreadBonus }) => hasUnreadBonus)
        .map(({ item }) => `a bonus of ${item.name}`),
      ...namedByKind(items.filter((item) => !isRead(item))),
    ],
    remarks: [
      ...varying.map((rote) => `Whether ${rote} is vulgar varies in the file. It is saved as coincidental.`),
      ...remarksOn(allItems),
    ],
  }
}
