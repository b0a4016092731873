import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import type Axe from 'axe-core'

declare const axe: typeof Axe

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Measuring contrast is most of axe's work, so a look that has passed once is not measured again. */
const passedLooks = new Set<string>()

/**
 * Marks one text of each look that is not among these, and returns those looks. A look is what decides whether axe measures
 * a text, and what it finds: the kind of element, its ink and type, every ground behind it, and whether it is in view.
 */
async function markNewLooks(passed: string[]) {
  await document.fonts.ready
  const known = new Set(passed)
  const grounds = new Map<Element, string>()
  const marked = new Map<Element, string>()
  for (const element of document.querySelectorAll('html, body, body *')) {
    const style = getComputedStyle(element)
    const ground = [style.backgroundColor, style.backgroundImage, style.opacity].join()
    const behind = grounds.get(element.parentElement) ?? ''
    grounds.set(element, ground === 'rgba(0, 0, 0, 0),none,1' ? behind : behind + ground)

    const texts = [...element.childNodes].filter((node) => node instanceof Text)
    const text = (element as HTMLInputElement).value || texts.map(({ data }) => data).join('')
    if (!String(text).trim() || !element.checkVisibility({ visibilityProperty: true })) continue
    const { x, y, width, height } = element.getBoundingClientRect()
    const look = [
      [element.tagName, element.classList, /\w.*\w/.test(text), !element.closest(':disabled, [inert]')],
      [style.color, style.fontSize, style.fontWeight, grounds.get(element)],
      element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
    ].join()
    if (!known.has(look)) marked.set(element, look)
    known.add(look)
  }
  for (const element of grounds.keys()) element.toggleAttribute('data-new-look', marked.has(element))
  return [...marked.values()]
}

async function runAxe(runOnly?: string[]) {
  axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-new-look]' }] })
  const found = await axe.run({ runOnly, resultTypes: ['violations'], selectors: false, preload: false })
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}

/** What axe finds wrong with a page: by all of its rules, or by those whose verdict a theme can change. */
export async function violations(page: Page, rules: 'all' | 'colours') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source)
  const looks = await page.evaluate(markNewLooks, [...passedLooks])
  if (rules === 'colours' && looks.length === 0) return []
  const runOnly = rules === 'colours' ? ['color-contrast', 'link-in-text-block'] : undefined
  const faults = await page.evaluate(runAxe, runOnly)
  if (faults.length === 0) for (const look of looks) passedLooks.add(look)
  return faults
}
