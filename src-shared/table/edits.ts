import { isPlainObject, upperFirst } from 'es-toolkit'
import { figure } from '../ledger/words'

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
