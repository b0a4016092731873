import type { Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { campaignState, figuresIn } from '@shared/table/base/campaign/campaign-state'
import { nameLists, priceTable, rulesReader } from '@shared/table/base/campaign/switches'
import { nextDot } from '@shared/table/base/traits/prices'
import { groupsOf, traitKey, type Trait, type TraitRules } from '@shared/table/base/traits/traits'
import { spiritTraits } from './beings'
import { seekingReminder, sphereAboveArete } from './raises'
import { campaignRules } from './rules'
import type { MageSheet } from './sheet'
import { allSpheres, sphereNames, technocratNames } from './spheres'

const offered =
  'The Abilities that a sheet lists. One that a character lacks is rolled as 0 dots. Check these lists against your book.'

export const sheetSwitches = {
  m20Abilities: nameLists({
    label: 'Abilities in M20',
    says: offered,
    lists: {
      Talents:
        'Alertness, Art, Athletics, Awareness, Brawl, Empathy, Expression, Intimidation, Leadership, Streetwise, Subterfuge',
      Skills:
        'Crafts, Drive, Etiquette, Firearms, Martial Arts, Meditation, Melee, Research, Stealth, Survival, Technology',
      Knowledges:
        'Academics, Computer, Cosmology, Enigmas, Esoterica, Investigation, Law, Medicine, Occult, Politics, Science',
    },
  }),
  revisedAbilities: nameLists({
    label: 'Abilities in Revised',
    says: offered,
    lists: {
      Talents:
        'Alertness, Athletics, Awareness, Brawl, Dodge, Expression, Intimidation, Leadership, Streetwise, Subterfuge',
      Skills:
        'Crafts, Drive, Etiquette, Firearms, Meditation, Melee, Performance, Stealth, Survival, Technology',
      Knowledges:
        'Academics, Computer, Cosmology, Enigmas, Investigation, Law, Linguistics, Medicine, Occult, Science',
    },
  }),
  xpPrices: priceTable({
    mageAttribute: ['Attribute, × its rating', 4],
    mageAbility: ['Ability, × its rating', 2],
    mageNewAbility: ['A new Ability', 3],
    mageSphere: ['Sphere, × its rating', 8],
    mageAffinity: ['Affinity Sphere, × its rating', 7],
    mageNewSphere: ['A new Sphere', 10],
    mageArete: ['Arete, × its rating', 8],
    mageWillpower: ['Willpower, × its rating', 1],
    mageBackground: ['Background, × its rating', 3],
  }),
}

const readSwitches = rulesReader(sheetSwitches, {})

function price(world: World, { affinity }: MageSheet, trait: Trait): Sum {
  const prices = figuresIn(world, 'xpPrices', sheetSwitches.xpPrices)
  switch (trait.kind) {
    case 'attribute':
      return nextDot(trait, prices.mageAttribute)
    case 'ability':
      return nextDot(trait, prices.mageAbility, prices.mageNewAbility)
    case 'sphere': {
      const each = traitKey(trait.usualName) === affinity ? prices.mageAffinity : prices.mageSphere
      return nextDot(trait, each, prices.mageNewSphere)
    }
    case 'arete':
      return nextDot(trait, prices.mageArete)
    case 'willpower':
      return nextDot(trait, prices.mageWillpower)
    case 'background':
      return nextDot(trait, prices.mageBackground)
    case 'spirit':
    case 'other':
      return []
  }
}

declare module '@shared/table/base/traits/traits' {
  interface OwnTraitKinds {
    arete: true
    sphere: true
    spirit: true
    willpower: true
  }
}

export const traitRules: TraitRules = {
  ownKinds: { arete: 'Magic', sphere: 'Magic', spirit: 'Spirit', willpower: 'Willpower' },
  otherNames: technocratNames,
  magicalKinds: ['sphere'],
  details: ['Tradition', 'Essence', 'Nature', 'Demeanor', 'Concept', 'Paradigm', 'Practice', 'Resonance'],
  beings: {
    mortal: { lacks: ['arete', 'sphere'] },
    spirit: {
      has: spiritTraits.map((name) => ({ name, kind: 'spirit' })),
      lacks: ['arete', 'sphere'],
      seldom: ['attribute', 'ability', 'background'],
    },
  },
  inFields: [
    { name: 'Arete', kind: 'arete', path: ['arete'] },
    { name: 'Willpower', kind: 'willpower', path: ['willpower'] },
    ...allSpheres.map((key) => ({ name: sphereNames[key], kind: 'sphere' as const, path: ['spheres', key] })),
    { name: 'Avatar', kind: 'background', path: ['avatar'] },
    { name: 'Cult', kind: 'background', path: ['cult'] },
  ],
  abilities: (world) =>
    groupsOf(readSwitches(campaignState.get(world).rules)[`${campaignRules(world).mage}Abilities`]),
  mostDots: { attribute: 5, ability: 5, background: 5, sphere: 5, arete: 10, willpower: 10 },
  price,
  reminder: ({ kind, name }) => (kind === 'arete' ? seekingReminder(name) : undefined),
  caution: sphereAboveArete,
}
