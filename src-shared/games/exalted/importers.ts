import { sumBy } from 'es-toolkit'
import { has } from 'es-toolkit/compat'
import { z } from 'zod'
import { validate } from '@shared/ledger/input/validation'
import { foundryItems, looseCount, part, tallied, type Importer } from '@shared/table/import/importers'
import { circleNames, circles, type Circle } from './circles'
import { circle } from './sheet'

interface Spell {
  name: string
  circle?: Circle
  control: boolean
  cost: { motes?: number; willpower?: number; ritual?: boolean }
}

const words = z.string().trim().catch('')
const anyCircle = words.transform((written) => circle.safeParse(written.toLowerCase()).data)
const value = part({ value: looseCount })

function spellFields(all: Spell[]): object {
  const spells = all.filter(({ name }) => name)
  return {
    spells: spells.map(({ name }) => name),
    controlSpells: spells.filter(({ control }) => control).map(({ name }) => name),
    spellCosts: spells.map(({ name, circle, cost }) => ({ name, circle, ...cost })),
  }
}

const foundryActor = z.object({
  name: words,
  items: foundryItems,
  system: part({
    attributes: part({ intelligence: value }),
    abilities: part({ occult: value }),
    willpower: part({ value: looseCount, max: looseCount }),
    settings: part({ sorcerycircle: anyCircle }),
    experience: part({ standard: value }),
  }),
})

const foundrySpell = z.object({
  circle: anyCircle,
  cost: looseCount.catch(0),
  willpower: looseCount.catch(0),
  controlspell: z.boolean().catch(false),
})

/** An actor of Foundry VTT's `exaltedthird` system. A spell's cost of 0 is one that nobody filled in. */
export const foundrySorcerer: Importer = (json) => {
  if (!has(json, 'system.willpower') || !has(json, 'system.abilities') || has(json, 'system.advantages'))
    return undefined
  const { name, items, system } = validate(foundryActor, json)
  const spells = items
    .filter(({ type }) => type === 'spell')
    .map((item) => {
      const { circle, cost, willpower, controlspell } = foundrySpell.parse(item.system)
      return {
        name: item.name.trim(),
        circle,
        control: controlspell,
        cost: { motes: cost || undefined, willpower },
      }
    })
  return {
    name,
    game: 'exalted',
    sheet: {
      intelligence: system.attributes.intelligence.value,
      occult: system.abilities.occult.value,
      willpower: system.willpower.max,
      currentWillpower: system.willpower.value,
      circle: system.settings.sorcerycircle ?? 'none',
      xp: system.experience.standard.value,
      ...spellFields(spells),
    },
    ignored: [
      'Other Attributes and Abilities, Essence, health and spent XP',
      ...tallied(items.filter(({ type }) => type !== 'spell')),
    ],
    remarks: system.settings.sorcerycircle ? [] : ['The file gives no circle of sorcery.'],
  }
}

const lotCasting = z.object({
  name: words,
  attr_intelligence: looseCount,
  abil_occult: looseCount,
  willpower_temporary: looseCount,
  willpower_permanent: looseCount,
  xp_total: looseCount,
  xp_log: z.array(z.object({ points: looseCount })).nullish(),
  spells: z
    .array(z.object({ name: words, cost: words, circle: anyCircle, control: z.boolean().catch(false) }))
    .nullish(),
})

/** "15sm, 1wp", or "Ritual, 2wp". */
function costOf(written: string): Spell['cost'] {
  const amount = (unit: string): number | undefined =>
    Number(new RegExp(`(\\d{1,4})\\s*${unit}\\b`, 'i').exec(written)?.[1]) || undefined
  return /ritual/i.test(written)
    ? { ritual: true, willpower: amount('wp') }
    : { motes: amount('s?m'), willpower: amount('wp') }
}

/** A character saved from Lot-Casting Atemi. */
export const lotCastingSorcerer: Importer = (json) => {
  if (!('attr_intelligence' in json)) return undefined
  const character = validate(lotCasting, json)
  const spells = (character.spells ?? []).map((spell) => ({ ...spell, cost: costOf(spell.cost) }))
  const highest = circles.findLast((candidate) => spells.some((spell) => spell.circle === candidate))
  const xp = character.xp_total - sumBy(character.xp_log ?? [], ({ points }) => points)
  return {
    name: character.name,
    game: 'exalted',
    sheet: {
      intelligence: character.attr_intelligence,
      occult: character.abil_occult,
      willpower: character.willpower_permanent,
      currentWillpower: character.willpower_temporary,
      circle: highest ?? 'none',
      xp: Math.max(0, xp),
      ...spellFields(spells),
    },
    ignored: ['Other Attributes and Abilities, Charms, Merits, health and spent XP'],
    remarks: [
      `The file does not give a sorcerer’s circle, so it is taken from the highest spell: ${highest ? circleNames[highest] : 'none'}.`,
      ...(xp < 0 ? [`It spends ${-xp} XP more than was earned, so unspent XP is 0.`] : []),
      ...spells
        .filter(({ cost }) => !cost.motes && !cost.ritual)
        .map(({ name }) => `The cost of ${name} could not be read. Type it at its first casting.`),
    ],
  }
}
