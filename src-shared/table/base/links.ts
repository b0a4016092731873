/** `[[Title]]`, `[[Title#Heading]]` or `[[Title|the words to show]]`. The group is what stands between the brackets. */
export const linkPattern = /\[\[([^[\]\n]+)\]\]/g

export interface Link {
  /** The name of a page or a character. It is empty in a link to a heading of the same page. */
  target: string
  heading?: string
  /** The words that a reader sees. */
  shown: string
}

/** A link, and where it stands in its text. */
export interface PlacedLink extends Link {
  start: number
  end: number
}

/** Two names are the same if they differ only in case, spacing or the shape of an apostrophe. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').replaceAll('’', "'").toLowerCase()
}

export function readLink(inner: string): Link {
  // In a Markdown table the bar is written with a backslash.
  const [address = '', ...alias] = inner.split(/\\?\|/)
  // "Room #9" and "C# minor" are titles, and "Room#Doors" a heading in one.
  const [target = '', ...headings] = address
    .replace(/(^|\S)#+(?![#\s])/g, '$1\n')
    .split('\n')
    .map((part) => part.trim())
  const heading = headings.at(-1) || undefined
  return { target, heading, shown: alias.join('|').trim() || target || (heading ?? '') }
}

export function linksIn(text: string): PlacedLink[] {
  return [...text.matchAll(linkPattern)].map(({ 0: whole, 1: inner = '', index }) => ({
    ...readLink(inner),
    start: index,
    end: index + whole.length,
  }))
}

/** Puts the words that a link shows in its place, for each link but those that `isKept`. */
export function withLinksAsText(text: string, isKept: (link: Link) => boolean = () => false): string {
  return text.replace(linkPattern, (whole, inner: string) => {
    const link = readLink(inner)
    return isKept(link) ? whole : link.shown
  })
}

/** A text as one plain line, without its links' brackets or Markdown's commonest marks. The star of 2*3 stays. */
export function unmarked(text: string): string {
  return withLinksAsText(text)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^\s*(?:(?:#+|[-*+>])\s+)+|(?<=\d)(\*)(?=\d)|(?<!\s)[*`]+|[*`]+(?![\s*`])|~~/g, '$1')
    .replace(/\s+/g, ' ')
}
