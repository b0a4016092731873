import { differenceWith, isEqual, isPlainObject, upperFirst } from 'es-toolkit'
import { figure } from '@shared/ledger/wording/words'

type Labeller = (id: string) => string | undefined

export function fieldLabel(field: string): string {
  return field === 'xp' || field === 'ap'
    ? field.toUpperCase()
    : upperFirst(field.replace(/(?<=[a-z])[A-Z]/g, ' $&'))
}

function describeField(field: string, value: unknown, labelOf: Labeller): string {
  const label = fieldLabel(field)
  if (value === null) return `${label} removed`
  if (Array.isArray(value)) return `${label} ${field === 'dice' ? value.join(' ') : 'changed'}`
  if (typeof value === 'object')
    return Object.entries(value)
      .map(([inner, held]) =>
        // Fields two levels down belong to something with a name, and mean nothing without it.
        isPlainObject(held)
          ? `${upperFirst(inner)} (${describeEdit(held, labelOf)})`
          : describeField(inner, held, labelOf),
      )
      .join(', ')
  if (typeof value === 'boolean') return `${label} ${value ? 'on' : 'off'}`
  return `${label} ${typeof value === 'number' ? figure(value) : (labelOf(String(value)) ?? String(value))}`
}

/** A merge patch in words: "Arete 4, Forces 3". `labelOf` turns an id into its name. */
export function describeEdit(changes: object, labelOf: Labeller = () => undefined): string {
  return Object.entries(changes)
    .map(([field, value]) => describeField(field, value, labelOf))
    .join(', ')
}

/** Of a list of names, or of things that have one. Something edited under the same name has not left. */
function describeList(label: string, was: unknown[], now: unknown[]): string {
  const names = (items: unknown[]): unknown[] => items.map((item) => (isPlainObject(item) ? item.name : item))
  const gained = names(differenceWith(now, was, isEqual))
  const lost = names(was).filter((name) => !names(now).includes(name))
  const parts = [gained.join(', '), lost.length > 0 && `without ${lost.join(', ')}`].filter(Boolean)
  return parts.length > 0 ? `${label}: ${parts.join(', ')}` : `${label} changed`
}

/** A merge patch on a sheet. It replaces a list whole, so the sheet as it was tells what came and went. */
export function describeSheetEdit(changes: object, before?: object): string {
  const was = new Map(Object.entries(before ?? {}))
  const parts = Object.entries(changes).map(([field, value]) =>
    before && Array.isArray(value)
      ? describeList(fieldLabel(field), was.get(field) ?? [], value)
      : describeEdit({ [field]: value }),
  )
  return parts.join(Object.values(changes).some(Array.isArray) ? '; ' : ', ')
}
