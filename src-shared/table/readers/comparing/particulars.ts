import { isEqual, isNil, isPlainObject, union, upperFirst } from 'es-toolkit'
import { fieldLabel } from '@shared/ledger/wording/field-names'
import { figure, listed } from '@shared/ledger/wording/words'
import type { Labeller } from '@shared/table/base/sheets/edits'

type Difference = [field: string, before: unknown, after: unknown]

const mostTold = 3
/** It only holds a character's other fields, and its own name means nothing to a reader. */
const wrapper = 'play'

/** It leaves "XP" and "NPC" in capitals. */
const fieldInLowerCase = (field: string): string =>
  fieldLabel(field).replace(/[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase())

function differencesIn(before: unknown, after: unknown, path: string[]): Difference[] {
  if (isEqual(before, after)) return []
  if (isPlainObject(before) && isPlainObject(after))
    return union(Object.keys(before), Object.keys(after))
      .filter((key) => key !== 'id')
      .flatMap((key) => differencesIn(before[key], after[key], key === wrapper ? path : [...path, key]))
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
    return before.flatMap((item, index) => differencesIn(item, after[index], path))
  return [[path.slice(-2).map(fieldInLowerCase).join(' '), before, after]]
}

function inWords(value: unknown, labelOf: Labeller): string {
  if (isNil(value) || value === '') return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return figure(value)
  if (typeof value === 'string') return labelOf(value) ?? value
  if (!Array.isArray(value)) return 'set'
  if (value.some((item) => typeof item === 'object')) return `${value.length} in all`
  return listed(value.map((item) => inWords(item, labelOf))) || 'none'
}

/** The first few fields in which two versions of something differ, as each version has them. `labelOf` names an id. */
export function particularsOf(before: object, after: object, labelOf: Labeller): [string, string] {
  const differences = differencesIn(before, after, []).slice(0, mostTold)
  const side = (index: 1 | 2): string =>
    upperFirst(differences.map((one) => `${one[0]} ${inWords(one[index], labelOf)}`.trim()).join('; '))
  return [side(1), side(2)]
}
