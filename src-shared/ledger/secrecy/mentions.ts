import { isPlainObject } from 'es-toolkit'
import { z } from 'zod'
import { id } from '../input/fields'

/** A string that a caller wrote in a command. A choice from a fixed list is none. */
export interface Mention {
  value: string
  path: (string | number)[]
  /** `data` is anything inside a field that has no fixed shape, such as a sheet. */
  kind: 'id' | 'text' | 'data'
  isOptional: boolean
}

type Schema = z.core.$ZodTypes
type Path = Mention['path']

function* inData(value: unknown, path: Path): Generator<Mention> {
  if (typeof value === 'string') yield { value, path, kind: 'data', isOptional: false }
  else if (typeof value === 'object' && value !== null)
    for (const [key, inner] of Object.entries(value)) yield* inData(inner, [...path, key])
}

function* inField(
  schema: z.core.$ZodType,
  value: unknown,
  path: Path,
  isOptional = false,
): Generator<Mention> {
  if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) return
  const { def } = (schema as Schema)._zod
  switch (def.type) {
    case 'enum':
    case 'literal':
      return
    case 'string':
      if (typeof value === 'string')
        yield { value, path, kind: def === id._zod.def ? 'id' : 'text', isOptional }
      return
    case 'optional':
    case 'default':
      return yield* inField(def.innerType, value, path, true)
    case 'pipe':
      return yield* inField(
        def.in instanceof z.core.$ZodTransform ? def.out : def.in,
        value,
        path,
        isOptional,
      )
    case 'union':
      for (const option of def.options) yield* inField(option, value, path, isOptional)
      return
    case 'array':
      if (Array.isArray(value))
        for (const [index, item] of value.entries()) yield* inField(def.element, item, [...path, index])
      return
    case 'object':
      if (isPlainObject(value)) yield* inFields(def.shape, value, path)
      return
    default:
      yield* inData(value, path)
  }
}

function* inFields(shape: z.core.$ZodShape, values: Record<string, unknown>, path: Path): Generator<Mention> {
  for (const [key, schema] of Object.entries(shape)) yield* inField(schema, values[key], [...path, key])
}

/** Every id and text in a command, found from its fields' schemas so that no command has to list them. */
export function mentionsIn(fields: z.ZodRawShape, command: Record<string, unknown>): Mention[] {
  return [...inFields(fields, command, [])]
}

export function isListItem({ path }: Mention): boolean {
  return typeof path.at(-1) === 'number'
}

/** A copy of some data without these strings, whether they are fields or items of a list. */
export function without<Data>(data: Data, strings: ReadonlySet<unknown>): Data {
  if (Array.isArray(data))
    return data.filter((item) => !strings.has(item)).map((item) => without(item, strings)) as Data
  if (!isPlainObject(data)) return data
  const kept = Object.entries(data).filter(([, value]) => !strings.has(value))
  return Object.fromEntries(kept.map(([key, value]) => [key, without(value, strings)])) as Data
}

/** The characters that a subject belongs to, or that take part in it. */
export function charactersIn(subject: unknown): string[] {
  if (typeof subject !== 'object' || subject === null) return []
  return Object.entries(subject).flatMap(([key, value]) =>
    key === 'character' && typeof value === 'string' ? value : charactersIn(value),
  )
}
