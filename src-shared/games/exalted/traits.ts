import { range } from 'es-toolkit'
import { sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { campaignState, figuresIn } from '@shared/table/base/campaign/campaign-state'
import { nameLists, priceTable, rulesReader } from '@shared/table/base/campaign/switches'
import { nextDot, typedName, type Offer } from '@shared/table/base/traits/prices'
import { groupsOf, sameTrait, type Trait, type TraitRules } from '@shared/table/base/traits/traits'
import { mostWillpower } from './dice/tricks'
import type { SorcererSheet } from './sheet'

export const sheetSwitches = {
  exaltedAbilities: nameLists({
    label: 'Abilities',
    says: 'The Abilities that a sheet lists. One that a character lacks is rolled as 0 dots. Check this list against your book.',
    lists: {
      Abilities:
        'Archery, Athletics, Awareness, Brawl, Bureaucracy, Craft, Dodge, Integrity, Investigation, Larceny, Linguistics, Lore, Martial Arts, Medicine, Melee, Occult, Performance, Presence, Resistance, Ride, Sail, Socialize, Stealth, Survival, Thrown, War',
    },
  }),
  xpPrices: priceTable({
    exaltedAttribute: ['Attribute, × its rating', 4],
    exaltedAbility: ['Ability, × its rating', 2],
    exaltedNewAbility: ['A new Ability', 3],
    exaltedSpecialty: ['A specialty', 3],
    exaltedCharm: ['A spell or Charm', 10],
    exaltedFavouredCharm: ['A favoured spell or Charm', 8],
    exaltedMerit: ['A Merit, × its rating', 3],
    exaltedWillpower: ['A dot of Willpower', 8],
  }),
}

const readSwitches = rulesReader(sheetSwitches, {})

/** Favouring Craft favours "Craft (Glass)" too, and so with the styles of Martial Arts. */
export function isFavoured({ favoured }: SorcererSheet, ability: string): boolean {
  const names = [ability, ability.replace(/\(.*/, '')]
  return favoured.some((one) => names.some((name) => sameTrait(one, name)))
}

function price(world: World, sheet: SorcererSheet, trait: Trait): Sum {
  const prices = figuresIn(world, 'xpPrices', sheetSwitches.xpPrices)
  if (trait.kind === 'attribute') return nextDot(trait, prices.exaltedAttribute)
  if (trait.kind === 'ability') {
    const usual = nextDot(trait, prices.exaltedAbility, prices.exaltedNewAbility)
    const isCheaper = trait.rating > 0 && total(usual) > 0 && isFavoured(sheet, trait.usualName)
    return isCheaper ? [...usual, term('Favoured', -1)] : usual
  }
  return trait.kind === 'willpower' ? sum(term('A dot of Willpower', prices.exaltedWillpower)) : []
}

function offers(world: World, sheet: SorcererSheet, traits: Trait[]): Offer[] {
  const prices = figuresIn(world, 'xpPrices', sheetSwitches.xpPrices)
  const abilities = traits.filter(({ kind, rating }) => kind === 'ability' && rating > 0)
  const learning = (what: string, ability: string): Sum =>
    isFavoured(sheet, ability)
      ? sum(term(`${what}, with ${ability} favoured`, prices.exaltedFavouredCharm))
      : sum(term(what, prices.exaltedCharm))
  return [
    {
      key: 'spell',
      group: 'Spells and Charms',
      label: 'A spell',
      asks: 'Spell',
      held: [...sheet.controlSpells, ...sheet.spells],
      price: learning('A spell', 'Occult'),
      on: typedName,
      sheet: { spells: [...sheet.spells, typedName] },
    },
    ...abilities.map(({ name }) => ({
      key: `charm:${name}`,
      group: 'Spells and Charms',
      label: `A Charm of ${name}`,
      asks: 'Charm',
      price: learning('A Charm', name),
      on: typedName,
      sheet: {},
      item: { kind: 'charm', name: typedName, ability: name },
    })),
    ...range(1, 6).map((rating) => ({
      key: `merit:${rating}`,
      group: 'Merits',
      label: `A Merit of ${rating}`,
      asks: 'Merit',
      price: sum(term(`A Merit of ${rating} × ${prices.exaltedMerit}`, rating * prices.exaltedMerit)),
      on: typedName,
      sheet: {},
      item: { kind: 'merit', name: typedName, rating },
    })),
    ...abilities.map(({ name, specialty }) => ({
      key: `specialty:${name}`,
      group: 'Specialties',
      label: `A specialty in ${name}`,
      asks: 'Specialty',
      held: specialty?.split(','),
      price: sum(term('A specialty', prices.exaltedSpecialty)),
      on: `${name} (${typedName})`,
      sheet: { specialties: { [name]: specialty ? `${specialty}, ${typedName}` : typedName } },
    })),
  ]
}

declare module '@shared/table/base/traits/traits' {
  interface OwnTraitKinds {
    willpower: true
  }
}

export const traitRules: TraitRules = {
  ownKinds: { willpower: 'Willpower' },
  details: ['Caste', 'Concept', 'Anima banner', 'Limit trigger'],
  inFields: [
    { name: 'Intelligence', kind: 'attribute', path: ['intelligence'] },
    { name: 'Occult', kind: 'ability', path: ['occult'] },
    { name: 'Willpower', kind: 'willpower', path: ['willpower'] },
  ],
  abilities: (world) => groupsOf(readSwitches(campaignState.get(world).rules).exaltedAbilities),
  mostDots: { attribute: 5, ability: 5, background: 5, willpower: mostWillpower },
  price,
  offers,
}
