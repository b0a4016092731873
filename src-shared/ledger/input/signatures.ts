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
  /** Checks between fields. Throw an `input` refusal, or return the fields in their stored form. */
  check?(fields: Fields<Shape>): Fields<Shape> | undefined
}

export function callSchema<Shape extends z.ZodRawShape>(
  signature: Signature<string, Shape>,
  shared: z.ZodRawShape,
): z.ZodType<Command> {
  const object = z.strictObject({ type: z.literal(signature.type), ...shared, ...signature.fields })
  const { check } = signature
  // The casts forget the shape, which the definition's own methods were checked against.
  const checked = check ? object.transform((fields) => check(fields as Fields<Shape>) ?? fields) : object
  return checked as unknown as z.ZodType<Command>
}
