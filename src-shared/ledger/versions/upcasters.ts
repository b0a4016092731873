/** Turns stored data of one shape into the next. It names the old shape in its own parameter. */
export type Upcaster = (old: never) => unknown

/** Applies those of the upcasters, each under the version that it leads to, that come after `from` and up to `to`. */
export function upcast<Data>(
  data: unknown,
  upcasters: Readonly<Record<number, Upcaster>> = {},
  from: number,
  to = Infinity,
): Data {
  let result = data
  for (const [version, step] of Object.entries(upcasters)) {
    if (Number(version) > from && Number(version) <= to) result = step(result as never)
  }
  return result as Data
}

export function newestVersion(upcasters: Readonly<Record<number, Upcaster>> = {}): number {
  return Math.max(1, ...Object.keys(upcasters).map(Number))
}
