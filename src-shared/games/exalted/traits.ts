import type { TraitRules } from '@shared/table/traits/traits'

const abilities =
  'Archery, Athletics, Awareness, Brawl, Bureaucracy, Craft, Dodge, Integrity, Investigation, Larceny, Linguistics, Lore, Martial Arts, Medicine, Melee, Occult, Performance, Presence, Resistance, Ride, Sail, Socialize, Stealth, Survival, Thrown, War'

export const traitRules: TraitRules = {
  inFields: [
    { name: 'Intelligence', kind: 'attribute', path: ['intelligence'] },
    { name: 'Occult', kind: 'ability', path: ['occult'] },
    { name: 'Willpower', kind: 'willpower', path: ['willpower'] },
  ],
  abilities: () => [{ title: 'Abilities', names: abilities.split(', ') }],
}
