import { isPlainObject, mapValues, pickBy, isEqual } from 'es-toolkit'

/** The fields that hold what something is called, at any depth: a Means' label, a rote's name. */
const nameFields = ['name', 'label', 'effect', 'intention', 'title', 'text', 'next']

/** These say which thing is meant, and so amending them may rightly choose another. */
const choosing = { 'working.loseMeans': ['label'] }

function respelt(value: unknown, fields: string[], field = ''): unknown {
  if (typeof value === 'string') return fields.includes(field) ? `${value}e` : value
  if (Array.isArray(value)) return value.map((item) => respelt(item, fields))
  return isPlainObject(value) ? mapValues(value, (inner, key) => respelt(inner, fields, key)) : value
}

/** The changes that respell every name which a command gives, outside the fields that are `kept`. Some sheet lists the `known` spells. */
export function renaming(command: any, kept: string[], known: string[]) {
  // Under another name it is another spell, which has no circle or cost until it is given one, and which nobody knows.
  if (command.type === 'spell.begin')
    return command.motes && command.duration && !known.includes(command.name)
      ? { name: `${command.name}e`, circle: 'terrestrial' }
      : { name: command.name.toUpperCase() }
  const fields = command.type === 'pool.define' ? ['pool'] : nameFields
  const skipped = [...kept, ...(choosing[command.type] ?? [])]
  return pickBy(
    respelt(command, fields) as object,
    (value, field) => !skipped.includes(field) && !isEqual(value, command[field]),
  )
}

/** These flags compare words, so respelling rightly changes them. */
const aboutWords = ['editedSinceShared']

/** Every number and flag in some views, in order, without the words around them. */
export function numbersIn(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? '' : value
  if (Array.isArray(value)) return value.map(numbersIn)
  return Object.keys(value)
    .filter((key) => !aboutWords.includes(key))
    .sort()
    .map((key) => numbersIn(value[key]))
}
