export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

export function successes(count: number): string {
  return count === 0 ? 'No successes' : counted(count, 'success', 'successes')
}

/** With a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : String(value)
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${value}`
}

const conjunction = new Intl.ListFormat('en-GB')

export function listed(items: readonly string[]): string {
  return conjunction.format(items)
}

/** A chance from 0 to 1. What is merely unlikely never reads as impossible, nor likely as certain. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return '<1%'
  return chance >= 0.995 && chance < 1 - 1e-12 ? '>99%' : `${Math.round(chance * 100)}%`
}

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' })

export function either(names: readonly string[]): string {
  return alternatives.format(names)
}

/** Those of the parts that are there, as one line’s detail. */
export function joined(...parts: (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join('; ') || undefined
}
