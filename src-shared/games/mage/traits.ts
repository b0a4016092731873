import type { TraitGroup, TraitRules } from '@shared/table/traits/traits'
import { campaignRules } from './rules'
import { allSpheres, sphereNames } from './spheres'

const group = (title: string, names: string): TraitGroup => ({ title, names: names.split(', ') })

const abilities = {
  m20: [
    group(
      'Talents',
      'Alertness, Art, Athletics, Awareness, Brawl, Empathy, Expression, Intimidation, Leadership, Streetwise, Subterfuge',
    ),
    group(
      'Skills',
      'Crafts, Drive, Etiquette, Firearms, Martial Arts, Meditation, Melee, Research, Stealth, Survival, Technology',
    ),
    group(
      'Knowledges',
      'Academics, Computer, Cosmology, Enigmas, Esoterica, Investigation, Law, Medicine, Occult, Politics, Science',
    ),
  ],
  revised: [
    group(
      'Talents',
      'Alertness, Athletics, Awareness, Brawl, Dodge, Expression, Intimidation, Leadership, Streetwise, Subterfuge',
    ),
    group(
      'Skills',
      'Crafts, Drive, Etiquette, Firearms, Meditation, Melee, Performance, Stealth, Survival, Technology',
    ),
    group(
      'Knowledges',
      'Academics, Computer, Cosmology, Enigmas, Investigation, Law, Linguistics, Medicine, Occult, Science',
    ),
  ],
}

export const traitRules: TraitRules = {
  inFields: [
    { name: 'Arete', kind: 'arete', path: ['arete'] },
    { name: 'Willpower', kind: 'willpower', path: ['willpower'] },
    ...allSpheres.map((key) => ({ name: sphereNames[key], kind: 'sphere' as const, path: ['spheres', key] })),
    { name: 'Avatar', kind: 'background', path: ['avatar'] },
    { name: 'Cult', kind: 'background', path: ['cult'] },
  ],
  abilities: (world) => abilities[campaignRules(world).mage],
}
