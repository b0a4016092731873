import { expect, type Locator, type Page } from '@playwright/test'

export const composer = (page: Page) => page.getByRole('region', { name: 'New entry' })
export const open = (page: Page) => page.getByRole('region', { name: 'Open', exact: true })
export const owed = (page: Page) => page.getByRole('region', { name: 'Owed', exact: true })
export const dialog = (page: Page) => page.getByRole('dialog')
export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true })

/** A pool's number, by whose it is: "Ana’s Willpower". */
export const pool = (page: Page, whose: string) =>
  page.getByRole('button', { name: new RegExp(`^${whose}: `) })

export const entry = (page: Page, number: number) =>
  page.locator('li.entry').filter({ has: page.locator('.number', { hasText: new RegExp(`^${number}$`) }) })

export async function unfold(page: Page, number: number) {
  const toggle = entry(page, number).locator('.sentence')
  if ((await toggle.getAttribute('aria-expanded')) !== 'true') await toggle.click()
  return entry(page, number)
}

export async function goTo(page: Page, screen: string) {
  await page.getByRole('link', { name: screen, exact: true }).click()
}

/** Types faces into the field that has the focus, which must be a dice field, and presses Enter. */
export async function throwDice(page: Page, faces: string) {
  await expect(page.locator('[data-first]:focus')).toHaveValue('')
  await page.keyboard.type(faces)
  await page.keyboard.press('Enter')
}

/** Waits until Enter counts as a new press, and not as an echo of the one that made the last entry. */
export const pause = (page: Page) => page.waitForTimeout(700)

/** The composer opens on a plain roll. This turns it to another verb, such as "casts". */
export const turnTo = (page: Page, verb: string) => composer(page).getByLabel('Does').selectOption(verb)
