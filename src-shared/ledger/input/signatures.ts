import { z } from 'zod'
import type { Command, Fields } from '../model/commands'
import type { envelope } from './fields'

/** The fields as a caller writes them: whatever has a default may be left out. */
export type Input<Shape extends z.ZodRawShape> = keyof Shape extends never
  ? unknown
  : z.input<z.ZodObject<Shape>>

/** A whole call of a command, as a caller writes it. Given several commands, it is a call of any of them. */
export type CallOf<Defined extends { type: string; fields: z.ZodRawShape }> = Defined extends unknown
  ? { type: Defined['type'] } & Input<Defined['fields']> & Input<typeof envelope>
  : never

export interface Signature<Type extends string, Shape extends z.ZodRawShape> {
  type: Type
  fields: Shape
  /** Checks between the fields of new input, by throwing an `input` refusal. For an amendment, `stored` is what it amends. */
  check?(fields: Fields<Shape>, stored?: Fields<Shape>): void
}

export function callSchema(
  { type, fields }: Pick<Signature<string, z.ZodRawShape>, 'type' | 'fields'>,
  shared: z.ZodRawShape,
): z.ZodType<Command> {
  return z.strictObject({ type: z.literal(type), ...shared, ...fields }) as unknown as z.ZodType<Command>
}
