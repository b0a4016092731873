import { isPlainObject } from 'es-toolkit'

function kept(drawn: unknown, fresh: unknown): unknown {
  if (Array.isArray(drawn) && Array.isArray(fresh)) {
    const known = new Map(drawn.map((item) => [JSON.stringify(item), item]))
    const items = fresh.map((item) => known.get(JSON.stringify(item)) ?? item)
    return items.length === drawn.length && items.every((item, at) => item === drawn[at]) ? drawn : items
  }
  if (!isPlainObject(drawn) || !isPlainObject(fresh)) return fresh
  const fields = Object.fromEntries(
    Object.entries(fresh).map(([name, value]) => [name, kept(drawn[name], value)]),
  )
  const [names, drawnNames] = [Object.keys(fields), Object.keys(drawn)]
  const isSame =
    names.length === drawnNames.length &&
    names.every((name, at) => name === drawnNames[at] && fields[name] === drawn[name])
  return isSame ? drawn : fields
}

/**
 * The same JSON as `fresh`, in which each field and each item of a list that has not changed is the very object that
 * `drawn` holds. Vue redraws whatever is handed a new object, so an entry then redraws only what it changed.
 */
export function keepingUnchanged<View>(drawn: View | undefined, fresh: View): View {
  return kept(drawn, fresh) as View
}
