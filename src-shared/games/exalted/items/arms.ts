import { compact, mapValues } from 'es-toolkit'
import { z } from 'zod'
import { partName } from '@shared/ledger/input/fields'
import { counted, figure, signed } from '@shared/ledger/wording/words'
import { addedDice } from '@shared/table/base/rolls/roll-fields'
import { traitKey } from '@shared/table/base/traits/traits'
import { armourFields, figureField, weaponFields } from '@shared/table/features/items/item-fields'
import { armsHeading, defineItemKind } from '@shared/table/features/items/item-kinds'

export const weights = ['light', 'medium', 'heavy'] as const
type Weight = (typeof weights)[number]

export const ranges = ['close', 'short', 'medium', 'long', 'extreme'] as const
export type Range = (typeof ranges)[number]

/** Each weight's mundane figures, and then an artifact's. */
type ByWeight<Name extends string> = Record<Weight, [Record<Name, number>, Record<Name, number>]>

const weaponTable: ByWeight<'accuracy' | 'damage' | 'defence' | 'overwhelming'> = {
  light: [
    { accuracy: 4, damage: 7, defence: 0, overwhelming: 1 },
    { accuracy: 5, damage: 10, defence: 0, overwhelming: 3 },
  ],
  medium: [
    { accuracy: 2, damage: 9, defence: 1, overwhelming: 1 },
    { accuracy: 3, damage: 12, defence: 1, overwhelming: 4 },
  ],
  heavy: [
    { accuracy: 0, damage: 11, defence: -1, overwhelming: 1 },
    { accuracy: 1, damage: 14, defence: 0, overwhelming: 5 },
  ],
}

const armourTable: ByWeight<'soak' | 'hardness' | 'penalty'> = {
  light: [
    { soak: 3, hardness: 0, penalty: 0 },
    { soak: 5, hardness: 4, penalty: 0 },
  ],
  medium: [
    { soak: 5, hardness: 0, penalty: 1 },
    { soak: 8, hardness: 7, penalty: 1 },
  ],
  heavy: [
    { soak: 7, hardness: 0, penalty: 2 },
    { soak: 11, hardness: 10, penalty: 2 },
  ],
}

const rangedAccuracy = new Map<string, Record<Range, number>>([
  ['archery', { close: -2, short: 4, medium: 2, long: 0, extreme: -2 }],
  ['thrown', { close: 4, short: 3, medium: 2, long: -1, extreme: -3 }],
])

const make = {
  weight: z.enum(weights).optional().describe('Exalted: a weapon’s or armour’s, `light` unless given.'),
  artifact: z.boolean().optional(),
}

export const ownWeaponFields = {
  ...make,
  ability: partName.optional().describe('Exalted: a weapon’s, Brawl unless given; or a Charm’s.'),
  defence: addedDice.optional(),
  overwhelming: figureField,
}

export const ownArmourFields = { ...make, hardness: figureField }

const describeMake = (weight: Weight, artifact: boolean): string => (artifact ? `${weight} artifact` : weight)

export const weapons = defineItemKind('exalted', {
  name: 'weapon',
  label: 'Weapon',
  heading: armsHeading,
  fields: { ...weaponFields, ...ownWeaponFields },
  starts: { ability: 'Melee' },
  figures({ ability = 'Brawl', weight = 'light', artifact = false, pool, ...typed }) {
    const ranged = rangedAccuracy.get(traitKey(ability))
    const byRange = ranged && mapValues(ranged, (accuracy) => typed.accuracy ?? accuracy + Number(artifact))
    return {
      ability,
      weight,
      artifact,
      ...mapValues(weaponTable[weight][artifact ? 1 : 0], (usual, field) => typed[field] ?? usual),
      // Only a ranged weapon has `byRange`. Its `accuracy` is then that at short range.
      ...(byRange && { byRange, accuracy: byRange.short }),
      ...(pool !== undefined && { pool }),
      strength: typed.strength ?? true,
      damageKind: typed.damageKind ?? 'lethal',
    }
  },
  describe: (weapon) => ({
    about: `${weapon.ability}, ${describeMake(weapon.weight, weapon.artifact)}, ${weapon.damageKind}`,
    does: compact([
      weapon.pool === undefined ? `accuracy ${signed(weapon.accuracy)}` : counted(weapon.pool, 'die', 'dice'),
      `damage ${figure(weapon.damage)}`,
      !weapon.byRange && `defence ${signed(weapon.defence)}`,
      `overwhelming ${weapon.overwhelming}`,
    ]).join(', '),
  }),
})

export const armours = defineItemKind('exalted', {
  name: 'armour',
  label: 'Armour',
  heading: armsHeading,
  fields: { ...armourFields, ...ownArmourFields },
  figures: ({ weight = 'light', artifact = false, ...typed }) => ({
    weight,
    artifact,
    ...mapValues(armourTable[weight][artifact ? 1 : 0], (usual, field) => typed[field] ?? usual),
  }),
  describe: ({ weight, artifact, soak, hardness, penalty }) => ({
    about: `Armour, ${describeMake(weight, artifact)}`,
    does: compact([
      `soak +${soak}`,
      hardness > 0 && `Hardness ${hardness}`,
      penalty > 0 && `Evasion ${figure(-penalty)}`,
    ]).join(', '),
  }),
})
