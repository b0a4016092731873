import type { Design } from './design'
import { excludes, modifierLine, type Modifier, type ModifierKind } from './modifiers'
import { sceneStep } from '../effects/durations'
import { sphereLevels, type Spheres } from '../spheres'

/** The modifiers with this one, in place of any that it excludes. */
export function withModifier(modifiers: readonly Modifier[], kind: ModifierKind, value: number): Modifier[] {
  return [
    ...modifiers.filter((one) => !excludes(one.kind, kind)),
    { kind, label: modifierLine(kind).label, value },
  ]
}

const noDamage = { damage: false, damageKind: undefined }

/** Damage and healing are over at once, and are aimed at someone, who takes one of the successes. */
function instant({ targets }: Partial<Design>): Partial<Design> {
  return { grants: undefined, duration: 0, targets: targets || 1 }
}

export function damageChosen(design: Partial<Design>, damage = false): Partial<Design> {
  return damage ? { ...instant(design), heals: undefined, damage } : noDamage
}

export function healingChosen(design: Partial<Design>, heals = false): Partial<Design> {
  return heals ? { ...instant(design), ...noDamage, heals } : { heals: undefined }
}

/** Bonuses count only while the effect runs, so a cast that grants some lasts a scene unless it lasts longer. */
export function grantsChosen({ duration }: Partial<Design>, grants: Design['grants']): Partial<Design> {
  if (!grants?.length) return { grants: undefined }
  return { ...noDamage, heals: undefined, grants, duration: duration || sceneStep }
}

/** Whether someone who has the `known` Spheres can have a specialty in one of those that an effect uses. */
export function canSpecialize(known: Spheres, used: Spheres): boolean {
  return sphereLevels(used).some(([sphere]) => (known[sphere] ?? 0) >= 4)
}
