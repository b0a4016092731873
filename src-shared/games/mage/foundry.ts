import { has } from 'es-toolkit/compat'
import { z } from 'zod'
import { Refusal } from '@shared/ledger/model/refusal'
import { validate } from '@shared/ledger/input/validation'
import { foundryItems, looseCount, part, tallied, type Importer } from '@shared/table/import/importers'
import { modifierLines } from './design/modifiers'
import { allSpheres, sphereLevels, type Spheres } from './spheres'

type Item = z.output<typeof foundryItems>[number]

const track = part({ permanent: looseCount, temporary: looseCount })
const actor = z.object({ name: z.string().catch(''), type: z.string().catch(''), items: foundryItems })
const perSphere = <Schema extends z.ZodType>(schema: Schema): Record<string, Schema> =>
  Object.fromEntries(allSpheres.map((sphere) => [sphere, schema]))

const mageSystem = part({
  advantages: part({ arete: track, willpower: track }),
  quintessence: track,
  paradox: track,
  spheres: part(perSphere(part({ value: looseCount }))),
})

const roteSystem = z.object({
  spelltype: z.string().catch(''),
  instrument: part({ ispersonalized: z.boolean().catch(false), isunique: z.boolean().catch(false) }),
})

const withDots = (levels: Record<string, number>): Spheres =>
  Object.fromEntries(Object.entries(levels).filter(([, level]) => level > 0))

/** The newer "PC" actor keeps as items what the older "Mage" keeps under `system`. */
function systemOf(items: Item[]): object {
  const item = (type: string, id: string): unknown =>
    items.find((one) => one.type === type && one.system.id === id)?.system
  return {
    advantages: { arete: item('Advantage', 'arete'), willpower: item('Advantage', 'willpower') },
    quintessence: item('Advantage', 'quintessence'),
    paradox: item('Advantage', 'paradox'),
    spheres: Object.fromEntries(allSpheres.map((sphere) => [sphere, item('Sphere', sphere)])),
  }
}

function roteOf({ name, system }: Item): object | undefined {
  const spheres = withDots(validate(z.object(perSphere(looseCount)), system, [name]))
  const { spelltype, instrument } = validate(roteSystem, system, [name])
  const kind = instrument.ispersonalized
    ? instrument.isunique
      ? 'unique-personalized'
      : 'personalized'
    : instrument.isunique
      ? 'unique'
      : undefined
  const modifiers = kind
    ? [{ kind, label: modifierLines[kind].label, value: modifierLines[kind].values[0] }]
    : []
  if (!name.trim() || sphereLevels(spheres).length === 0) return undefined
  return { name, spheres, manner: spelltype === 'vulgar' ? 'vulgar' : 'coincidental', modifiers }
}

const readIds = ['arete', 'willpower', 'quintessence', 'paradox', ...allSpheres]

/** An actor of Foundry VTT's `worldofdarkness` system. Old files do not name their system, so it is known by its shape. */
export const foundryMage: Importer = (json) => {
  const { name, type, items } = actor.parse(json)
  if (type !== 'PC' && type !== 'Mage' && !has(json, 'system.advantages')) return undefined
  const isRead = (item: Item): boolean =>
    ['Advantage', 'Sphere'].includes(item.type) && readIds.includes(String(item.system.id))
  if (type !== 'Mage' && !items.some((item) => isRead(item) && item.system.id === 'arete')) {
    const what =
      type === 'PC'
        ? 'has no Arete, so it is not a mage'
        : `is a ${type || 'creature of no type'}, not a mage`
    throw new Refusal('input', `“${name}” ${what}.`)
  }
  const { advantages, quintessence, paradox, spheres } = validate(
    mageSystem,
    type === 'Mage' ? json.system : systemOf(items),
    ['system'],
  )
  const rotes = new Map(items.filter((item) => item.type === 'Rote').map((item) => [item, roteOf(item)]))
  return {
    name,
    game: 'mage',
    sheet: {
      arete: advantages.arete.permanent,
      willpower: advantages.willpower.permanent,
      currentWillpower: advantages.willpower.temporary,
      quintessence: quintessence.temporary,
      paradox: paradox.temporary,
      permanentParadox: paradox.permanent,
      spheres: Object.fromEntries(allSpheres.map((sphere) => [sphere, spheres[sphere]?.value])),
      rotes: [...rotes.values()].filter((rote) => rote !== undefined),
    },
    ignored: [
      'Attributes, Abilities, health and biography',
      ...tallied(items.filter((item) => !rotes.get(item) && !(type === 'PC' && isRead(item)))),
    ],
    remarks: [],
  }
}
