import { uniq } from 'es-toolkit'
import MarkdownIt, { type StateInline, type Token } from 'markdown-it'
import { linkPattern, readLink, type Link } from '@shared/table/base/links'
import { isPictureName } from '@shared/table/base/pictures'
import { isWebLink } from './web-links'

export interface Element {
  tag: string
  attributes: Record<string, string>
  children: Part[]
}

/** A picture that is not at a web address. Only whoever draws it can say whether the campaign has it. */
export interface Picture {
  source: string
  description: string
}

/** A string is always plain text, whatever it holds. */
export type Part = string | Element | { link: Link } | { picture: Picture }

/** A paragraph, list or the like, with the Markdown that it was read from. */
export interface Block {
  part: Part
  source: string
}

const linkHere = new RegExp(`(!?)${linkPattern.source}`, 'y')

function doubleBrackets(state: StateInline, isOnlyLooking: boolean): boolean {
  linkHere.lastIndex = state.pos
  const [whole, mark = '', inner = ''] = linkHere.exec(state.src) ?? []
  if (!whole || state.pos + whole.length > state.posMax) return false
  if (!isOnlyLooking) Object.assign(state.push('double_brackets', '', 0), { markup: mark, content: inner })
  state.pos += whole.length
  return true
}

const parser = new MarkdownIt({ html: false, breaks: true, linkify: true })
parser.inline.ruler.before('link', 'double_brackets', doubleBrackets)

function element(tag: string, children: Part[] = [], attributes: Element['attributes'] = {}): Element {
  return { tag, attributes, children }
}

/** A link that the gate refuses leaves only its words. */
function webLink(href: string, children: Part[]): Element {
  return isWebLink(href)
    ? element('a', children, { href, title: href, target: '_blank', rel: 'noopener noreferrer' })
    : element('span', children)
}

function pictureOf(token: Token): Part {
  const source = String(token.attrGet('src'))
  const description = parser.renderer.renderInlineAsText(token.children ?? [], parser.options, {})
  if (isWebLink(source) || source.startsWith('//')) return webLink(source, [description || source])
  return { picture: { source, description } }
}

/** `![[map.png]]` is how some editors put a picture in a page. */
function bracketed({ markup, content }: Token): Part {
  const link = readLink(content)
  return markup && isPictureName(link.target)
    ? { picture: { source: link.target, description: link.shown } }
    : { link }
}

function partsOfLeaf(token: Token): Part[] {
  switch (token.type) {
    case 'inline':
      return partsOf(token.children ?? [])
    case 'double_brackets':
      return [bracketed(token)]
    case 'image':
      return [pictureOf(token)]
    case 'code_inline':
      return [element('code', [token.content])]
    case 'code_block':
    case 'fence':
      return [element('pre', [element('code', [token.content])])]
    case 'softbreak':
    case 'hardbreak':
    case 'hr':
      return [element(token.tag)]
    default:
      return token.content ? [token.content] : []
  }
}

/** The parser's only attributes besides a link's are a list's first number and a column's alignment. */
function opened(token: Token): Element {
  if (token.type === 'link_open') return webLink(String(token.attrGet('href')), [])
  const attributes = (token.attrs ?? []).map(([name, value]) => [name, String(value)])
  return element(token.tag, [], Object.fromEntries(attributes))
}

function partsOf(tokens: readonly Token[]): Part[] {
  const root = element('')
  const open = [root]
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const { children } = open.at(-1) ?? root
    if (token.nesting === -1) open.pop()
    else if (token.nesting === 0) for (const part of partsOfLeaf(token)) children.push(part)
    else {
      const inner = opened(token)
      children.push(inner)
      open.push(inner)
    }
  }
  return root.children
}

/** The text stands under its page's own headings, so its largest heading is an `h3`, however it was marked. */
function lowerHeadings(tokens: readonly Token[]): void {
  const headings = tokens.filter(({ type }) => type === 'heading_open')
  const sizes = uniq(headings.map(({ tag }) => tag)).sort()
  for (const heading of headings) heading.tag = `h${Math.min(6, 3 + sizes.indexOf(heading.tag))}`
}

/** Reads users' Markdown for every place that draws it. HTML in it stays text, and each line break is kept. */
export function readMarkdown(text: string): Block[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)
  const tokens = parser.parse(lines.join('\n'), {})
  lowerHeadings(tokens)
  const starts = tokens.filter(({ level, nesting }) => level === 0 && nesting !== -1)
  return partsOf(tokens).map((part, index) => ({
    part,
    source: lines
      .slice(...(starts[index]?.map ?? []))
      .join('\n')
      .trim(),
  }))
}
