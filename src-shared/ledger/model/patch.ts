import { cloneDeep } from 'es-toolkit'
import { apply, generate } from 'json-merge-patch'

/** Applies a JSON merge patch, leaving both of its arguments as they were. */
export function mergePatch<Target extends object>(target: Target, changes: object): Target {
  return apply(cloneDeep(target), cloneDeep(changes)) as Target
}

/** The merge patch that turns one value into another. */
export function changesBetween(before: object, after: object): Record<string, unknown> {
  return (generate(before, after) ?? {}) as Record<string, unknown>
}

/** The merge patch that sets one value. A key that looks like a number stays a key. */
export function patchAt(path: readonly string[], value: unknown): Record<string, unknown> {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as Record<string, unknown>
}
