import { isEqual } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import type { z } from 'zod'
import { storedShape } from '../versions/stored-shapes'
import { limits } from './limits'
import { Refusal } from '../model/refusal'

const inWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_value' && issue.input !== undefined) {
    return `must be one of ${issue.values.map(String).join(', ')}, not ${JSON.stringify(issue.input)}`
  }
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_value') return undefined
  if (issue.input === undefined) return 'is missing'
  const kinds: Record<string, string> = {
    string: 'text',
    boolean: 'true or false',
    array: 'a list',
    number: 'a number',
  }
  return `must be ${kinds[String(issue.expected)] ?? 'an object'}`
}

/**
 * Parses a value, or refuses it in a sentence that names the field. `within` is where the value sits in its call.
 * Where the value is a change to something `stored`, the parts that it leaves alone are held to no limit.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  within: string[] = [],
  stored?: object,
): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const isChanged = ({ path }: z.core.$ZodIssue): boolean =>
    !stored || !isEqual(get([value], [0, ...path]), get([stored], [0, ...path]))
  const issues = schema.safeParse(value, { error: inWords }).error?.issues.filter(isChanged) ?? []
  if (stored && issues.length === 0) return validate(storedShape(schema), value, within)
  const pathOf = (issue: z.core.$ZodIssue, ...rest: string[]): string =>
    [...within, ...issue.path, ...rest].join('.')
  // A misspelt field also leaves the right one missing; the misspelling is the cause.
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys')
  if (unknown) {
    const field = pathOf(unknown, ...unknown.keys.slice(0, 1)).slice(0, limits.nameCharacters)
    throw new Refusal('input', `There is no field “${field}”.`, field)
  }
  const [issue = result.error.issues[0] as z.core.$ZodIssue] = issues
  const field = pathOf(issue)
  const reason = (issue.code === 'invalid_key' ? issue.issues[0]?.message : undefined) ?? issue.message
  // A message with a capital is a sentence of its own; any other says what is wrong with the field.
  const message =
    /^\p{Lu}/u.test(reason) && issue.code === 'custom' ? reason : `“${field || 'call'}” ${reason}.`
  throw new Refusal('input', message.slice(0, 500), field || undefined)
}

/** Names that every JavaScript object already answers to. */
function isReservedWord(key: string): boolean {
  return key in Object.prototype || key === 'prototype' || key === 'toJSON'
}

/** Refuses what JSON can say but the log must not hold. */
function inspect(value: unknown, depth: number): void {
  if (typeof value === 'string' && !value.isWellFormed()) {
    throw new Refusal('input', 'The call holds ill-formed Unicode: half of a surrogate pair.')
  }
  if (typeof value !== 'object' || value === null) return
  if (depth >= limits.callDepth)
    throw new Refusal('input', `The call is nested past the limit of ${limits.callDepth} levels.`)
  for (const [key, inner] of Object.entries(value)) {
    if (isReservedWord(key)) throw new Refusal('input', `“${key}” cannot be the name of a field.`)
    inspect(key, depth)
    inspect(inner, depth + 1)
  }
}

export type RawCall = { type: string } & Record<string, unknown>

export function asCall(value: unknown): RawCall {
  if (typeof value !== 'object' || value === null || !('type' in value) || typeof value.type !== 'string') {
    throw new Refusal('input', 'A call is a JSON object with a “type”.', 'type')
  }
  inspect(value, 0)
  return value as RawCall
}

export function callTooLong(): Refusal {
  return new Refusal('input', `The call is past the limit of ${limits.callBytes / 1e6} MB.`)
}

export function readCall(json: string): RawCall {
  if (json.length > limits.callBytes) throw callTooLong()
  try {
    return asCall(JSON.parse(json))
  } catch (error) {
    throw error instanceof SyntaxError
      ? new Refusal('input', `The call is not JSON: ${error.message}.`)
      : error
  }
}
