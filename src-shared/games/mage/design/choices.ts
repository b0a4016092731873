import type { Design } from './design'
import { excludes, modifierLine, type Modifier, type ModifierKind } from './modifiers'

/** The modifiers with this one, in place of any that it excludes. */
export function withModifier(modifiers: readonly Modifier[], kind: ModifierKind, value: number): Modifier[] {
  return [
    ...modifiers.filter((one) => !excludes(one.kind, kind)),
    { kind, label: modifierLine(kind).label, value },
  ]
}

/** What follows from choosing direct damage: it is over at once, and dealt to someone, who takes one of the successes. */
export function damageChosen({ targets }: Partial<Design>, damage = false): Partial<Design> {
  return damage ? { damage, duration: 0, targets: targets || 1 } : { damage, damageKind: undefined }
}
