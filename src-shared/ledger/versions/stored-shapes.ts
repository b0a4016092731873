import { mapValues, memoize } from 'es-toolkit'
import { z } from 'zod'

type Schema = z.core.$ZodType

/** The parts of a schema's definition that hold other schemas. */
const nested = ['shape', 'options', 'innerType', 'element', 'keyType', 'valueType', 'in', 'out']

function loosened(part: Schema | Schema[] | Record<string, Schema>): unknown {
  if (part instanceof z.core.$ZodType) return withoutLimits(part)
  return Array.isArray(part) ? part.map(withoutLimits) : mapValues(part, withoutLimits)
}

const withoutLimits = memoize((schema: Schema): Schema => {
  const { def } = schema._zod
  const parts = Object.entries(def).flatMap(([key, part]) =>
    nested.includes(key) ? [[key, loosened(part)]] : [],
  )
  // Zod counts trimming among its checks.
  const checks = def.checks?.filter((check) => check._zod.def.check === 'overwrite')
  return z.core.clone(schema, z.core.util.mergeDefs(def, Object.fromEntries(parts), { checks }))
})

/**
 * A schema's fields, types and defaults, without its bounds and refinements. Those guard new input only,
 * so a release can tighten them and still read all that was stored before.
 */
export function storedShape<Given extends z.ZodType>(schema: Given): Given {
  return withoutLimits(schema) as Given
}
