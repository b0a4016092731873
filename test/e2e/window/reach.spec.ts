import type { Page } from '@playwright/test'
import { expect, test } from '../harness/app'
import { dialog, goTo } from '../harness/table'

const line = (page: Page) => page.getByRole('combobox', { name: 'Find or do anything' })

/** Visits every stop of Tab on the screen, and returns each that looks no different for having the focus. */
async function stopsWithoutFocusMark(page: Page) {
  // After a key, the focus that a script moves is drawn as the keyboard's is.
  await page.keyboard.press('Tab')
  const stops = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('body *')].flatMap((element) => {
      if (element.tabIndex < 0) return []
      element.focus({ preventScroll: true })
      if (element !== document.activeElement) return []
      const marked = [element, element.parentElement].some((box) => {
        const { outlineStyle, outlineWidth, boxShadow } = getComputedStyle(box)
        return (outlineStyle !== 'none' && outlineWidth !== '0px') || boxShadow !== 'none'
      })
      return { marked, html: element.outerHTML.slice(0, 160) }
    }),
  )
  expect(stops.length).toBeGreaterThan(5)
  return stops.filter(({ marked }) => !marked)
}

for (const game of ['Mage', 'Exalted', 'Mastery']) {
  test(`in the ${game} sample, the focus shows on every screen, and Ctrl+K opens every form`, async ({
    app,
  }) => {
    const page = await app.launch()
    await page.getByRole('button', { name: new RegExp(`^${game} sample`) }).click()
    const screens = page.getByRole('navigation', { name: 'Screens' }).getByRole('link')
    await page.getByRole('region', { name: 'New entry' }).waitFor()
    for (const screen of (await screens.allTextContents()).reverse()) {
      await goTo(page, screen.trim())
      await expect(screens.filter({ hasText: screen })).toHaveAttribute('aria-current', 'page')
      await page.getByRole('main').waitFor()
      if (process.env.SCREENSHOTS)
        await app.resize(1920, 1080).then(() => app.inspect(`${game}-${screen.trim()}`))
      expect(await stopsWithoutFocusMark(page), screen).toEqual([])
    }

    // Away from the composer, every form opens in a dialog.
    await goTo(page, 'Luck')
    await page.getByRole('heading', { name: 'Luck' }).waitFor()
    await page.keyboard.press('ControlOrMeta+k')
    const forms = await dialog(page)
      .getByRole('option')
      .filter({ hasText: /Record$/ })
      .locator('.clip')
      .allTextContents()
    expect(forms).toContain('Award XP')
    await page.keyboard.press('Escape')
    for (const label of forms) {
      await expect(dialog(page)).toHaveCount(0)
      await page.keyboard.press('ControlOrMeta+k')
      await line(page).fill(label)
      await dialog(page).getByRole('option').getByText(label, { exact: true }).click()
      await expect(dialog(page).locator('form [type=submit]').first(), label).toBeVisible()
      await page.keyboard.press('Escape')
    }
  })
}
