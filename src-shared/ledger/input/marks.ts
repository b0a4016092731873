import type { z } from 'zod'

/** What a field's schema can say about the value that it takes. */
interface Marks {
  /** For a string: whether it is the id of a subject, or words that somebody wrote. */
  holds?: 'id' | 'text'
  isAid?: true
  /** A function where only some of its values name a part. */
  isPart?: true | ((value: string) => boolean)
  isTotal?: true
}

/** The marks go into the schema's definition, which Zod copies for `.max()`, `.describe()` and the like. */
export function marked<Schema extends z.ZodType>(schema: Schema, marks: Marks): Schema {
  return schema.clone({ ...schema.def, ...marks })
}

export function marksOf(schema: z.core.$ZodType): Marks {
  return schema._zod.def as Marks
}
