import { isPlainObject } from 'es-toolkit'

/** Fields whose text is the program's English, which a release may reword. */
const wording = new Set(
  `against aside cautions detail era facesVerdict interval label longest message options reading reason reasons remark
   reminders says sentence standing terms text title total verdict what who`.split(/\s+/),
)

/** Lists that may gain items. */
const growing = new Set(['switches', 'actions', 'completions', 'sums', 'reminders', 'cautions'])

const isTerm = (item: unknown) =>
  Array.isArray(item) && typeof item[0] === 'string' && typeof item[1] === 'number'

/** A lower-case word, such as the `live` of a line's standing, is a state or a code wherever it stands. */
const isEnglish = (value: unknown) => typeof value === 'string' && !/^[a-z-]+$/.test(value)

function inList(now: any[], was: any[], path: string, isWording: boolean): string[] {
  const key = path.replace(/^.*\./, '')
  if (key === 'sentence') return now.length > 0 ? [] : [`${path} is empty`]
  const isSum = was.length > 0 && was.every(isTerm)
  if (isSum || growing.has(key)) {
    const fits = (item: any, old: any) =>
      isSum ? Math.abs(item[1] - old[1]) < 1e-10 : differences(item, old, path, isWording).length === 0
    return was.flatMap((old, index) =>
      now.some((item) => fits(item, old)) ? [] : `${path}.${index} is gone`,
    )
  }
  if (now.length !== was.length) return [`${path} has ${now.length} items, not ${was.length}`]
  return was.flatMap((old, index) => differences(now[index], old, `${path}.${index}`, isWording))
}

/**
 * How a reply departs from a released one. It keeps its numbers, ids, states, codes and fields. It may gain fields and
 * change its English, and a chance may move in its last digits.
 */
export function differences(now: any, was: any, path = 'reply', isWording = false): string[] {
  if (Array.isArray(was) && Array.isArray(now)) return inList(now, was, path, isWording)
  if (isPlainObject(was) && isPlainObject(now)) {
    const inner = (key: string) => wording.has(key) || path.endsWith('.options')
    return Object.keys(was).flatMap((key) => differences(now[key], was[key], `${path}.${key}`, inner(key)))
  }
  const isAlike =
    typeof was === 'number' && typeof now === 'number'
      ? Math.abs(now - was) < 1e-10
      : isWording && isEnglish(was)
        ? typeof now === 'string'
        : now === was
  return isAlike ? [] : [`${path} is ${JSON.stringify(now)}, not ${JSON.stringify(was)}`]
}
