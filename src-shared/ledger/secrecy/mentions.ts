import { isPlainObject } from 'es-toolkit'
import { z } from 'zod'
import { marksOf } from '../input/marks'

/** A string that a caller wrote in a command. A choice from a fixed list is none. */
export interface Mention {
  value: string
  path: (string | number)[]
  /** `data` is anything inside a field that has no fixed shape, such as a sheet. */
  kind: 'id' | 'text' | 'data'
  isOptional: boolean
  /** Its field is a `partName`. */
  isPart?: boolean
  /** Its field is an `aidId`. */
  isAid?: boolean
}

type Schema = z.core.$ZodTypes
type Path = Mention['path']

const mayHoldText = (value: unknown): boolean => typeof value === 'string' || typeof value === 'object'

/** The side of a pipe that says what its strings are. */
const sideOf = (pipe: z.core.$ZodPipeDef): z.core.$ZodType =>
  pipe.in instanceof z.core.$ZodTransform ? pipe.out : pipe.in

function inData(found: Mention[], value: unknown, path: Path): void {
  if (typeof value === 'string') found.push({ value, path, kind: 'data', isOptional: false })
  else if (typeof value === 'object' && value !== null)
    for (const [key, inner] of Object.entries(value))
      if (mayHoldText(inner)) inData(found, inner, [...path, key])
}

function inField(
  found: Mention[],
  schema: z.core.$ZodType,
  value: unknown,
  path: Path,
  isOptional = false,
): void {
  const { def } = (schema as Schema)._zod
  switch (def.type) {
    case 'enum':
    case 'literal':
      return
    case 'string': {
      if (typeof value !== 'string') return
      const { holds = 'text', isPart: part, isAid } = marksOf(schema)
      const isPart = typeof part === 'function' ? part(value) : part
      found.push({ value, path, kind: holds, isOptional, isPart, isAid })
      return
    }
    case 'optional':
    case 'default':
    case 'prefault':
      return inField(found, def.innerType, value, path, true)
    case 'nullable':
    case 'nonoptional':
    case 'readonly':
      return inField(found, def.innerType, value, path, isOptional)
    case 'pipe':
      return inField(found, sideOf(def), value, path, isOptional)
    case 'union':
      for (const option of def.options) inField(found, option, value, path, isOptional)
      return
    case 'array':
      if (Array.isArray(value))
        value.forEach(
          (item, index) => mayHoldText(item) && inField(found, def.element, item, [...path, index]),
        )
      return
    case 'object':
      if (isPlainObject(value)) inFields(found, def.shape, value, path)
      return
    default:
      inData(found, value, path)
  }
}

function inFields(
  found: Mention[],
  shape: z.core.$ZodShape,
  values: Record<string, unknown>,
  path: Path,
): void {
  for (const key in shape)
    if (mayHoldText(values[key])) inField(found, shape[key] as z.core.$ZodType, values[key], [...path, key])
}

/** Every id and text in a command, found from its fields' schemas so that no command has to list them. */
export function mentionsIn(fields: z.ZodRawShape, command: Record<string, unknown>): Mention[] {
  const found: Mention[] = []
  inFields(found, fields, command, [])
  return found
}

/** Throws unless `mentionsIn` would find every id in a field. `at` names the field, for the error. */
export function checkMarked(schema: z.core.$ZodType, at: string, isInRecord = false): void {
  const check = (inner: z.core.$ZodType, path = at): void => checkMarked(inner, path, isInRecord)
  const { def } = (schema as Schema)._zod
  switch (def.type) {
    case 'number':
    case 'boolean':
    case 'null':
    case 'enum':
    case 'literal':
      return
    case 'string':
      if (isInRecord && marksOf(schema).holds === 'id')
        throw new Error(`${at} keeps ids in a record, where they cannot be found. Use a list.`)
      if (!isInRecord && !marksOf(schema).holds)
        throw new Error(`${at} is an unmarked string. Build it on “id” or “anyText”.`)
      return
    case 'optional':
    case 'default':
    case 'prefault':
    case 'nullable':
    case 'nonoptional':
    case 'readonly':
      return check(def.innerType)
    case 'pipe':
      return check(sideOf(def))
    case 'union':
      return def.options.forEach((option) => check(option))
    case 'array':
      return check(def.element)
    case 'object':
      return Object.entries(def.shape).forEach(([key, inner]) => check(inner, `${at}.${key}`))
    case 'record':
      return [def.keyType, def.valueType].forEach((part) => checkMarked(part, at, true))
    default:
      if (!isInRecord || def.type !== 'unknown')
        throw new Error(`${at} has the type “${def.type}”, in which ids cannot be found.`)
  }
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
