import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import type Axe from 'axe-core'

declare const axe: typeof Axe

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** The only rules whose verdict a theme can change. */
export const colourRules = ['color-contrast', 'link-in-text-block']

/** What axe finds wrong with a page, by these rules or by all. Axe is large, so a page is sent it once. */
export async function violations(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source)
  return page.evaluate(async (runOnly) => {
    await document.fonts.ready
    const found = await axe.run({ runOnly, resultTypes: ['violations'], selectors: false, preload: false })
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    )
  }, runOnly)
}
