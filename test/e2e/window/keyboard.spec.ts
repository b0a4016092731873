import type { Page } from '@playwright/test'
import { adjusts, ana, beginsWard, mage, rolls } from '../../support/mages'
import { expect, test } from '../harness/app'
import {
  button,
  composer,
  dialog,
  entry,
  goTo,
  open,
  owed,
  pause,
  pool,
  turnTo,
  unfold,
} from '../harness/table'

const spoken = (page: Page) => page.getByRole('region', { name: 'Notices' }).locator('p[aria-live] span')

test('the composer and its dice are a key away, and the result is announced', async ({ app }) => {
  const page = await app.launchWith(ana, mage('ben', 'Ben'))
  await turnTo(page, 'casts')
  const effect = composer(page).getByLabel('Effect', { exact: true })
  await button(page, 'Skip to the new entry').focus()
  await expect(button(page, 'Skip to the new entry')).toBeInViewport()
  await page.keyboard.press('Enter')
  await expect(effect).toBeFocused()

  await page.keyboard.press('ControlOrMeta+d')
  await page.keyboard.type('7 2 2\n')
  await expect(composer(page).getByRole('alert')).toHaveText('Fill in “Effect”.')
  await page.keyboard.type('Spark\n')
  await expect(spoken(page)).toContainText(/Ana casts Spark.*7 2 2.*Succeeded/)

  await expect(effect).toHaveValue('')
  await goTo(page, 'Luck')
  await page.getByRole('heading', { name: 'Luck' }).waitFor()
  await page.keyboard.press('ControlOrMeta+e')
  await expect(effect).toBeFocused()
  await page.keyboard.type('Gust')
  await composer(page).getByLabel('Who').selectOption('Ben')
  await expect(effect).toHaveValue('Gust')
  await expect(composer(page).getByLabel('Who')).toBeFocused()
  await page.keyboard.type('8 3 3\n')
  await expect(entry(page, 4)).toContainText('Ben casts Gust.')
  await expect(spoken(page)).toContainText('8 3 3')

  await expect(effect).toBeFocused()
  await page.keyboard.type('Thunder\n9 4 4\n')
  await expect(spoken(page)).toContainText(/Ben casts Thunder.*9 4 4/)

  await expect(effect).toBeFocused()
  await page.keyboard.press('?')
  await expect(dialog(page)).toContainText('Go to the dice')
  await page.keyboard.press('Escape')
  await expect(effect).toBeFocused()
  await expect(effect).toHaveValue('')
})

test('the focus is never dropped by a dialog that closes or a button that vanishes', async ({ app }) => {
  const page = await app.launchWith(ana, beginsWard({ manner: 'witnessed' }), rolls(1, 2, 3))
  await button(page, 'Begin night').press('Enter')
  await dialog(page).getByLabel('Title').press('Enter')
  await expect(button(page, 'End night')).toBeFocused()

  await pause(page)
  await button(open(page), 'Let it fall').press('Enter')
  await expect(open(page)).toBeFocused()
  await pause(page)
  await button(owed(page), 'Delay').press('Enter')
  await expect(button(owed(page), 'Roll backlash')).toBeFocused()

  await pause(page)
  await button(page, 'More for the whole table').press('Enter')
  await button(page, 'Award XP').press('Enter')
  await page.getByLabel('XP each').press('Escape')
  await expect(button(page, 'More for the whole table')).toBeFocused()

  const amend = button(await unfold(page, 2), 'Amend')
  await amend.press('Enter')
  await expect(dialog(page).getByLabel('Effect', { exact: true })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(amend).toBeFocused()
})

test('every stop of Tab on the Table shows that it has the focus', async ({ app }) => {
  const page = await app.launchWith(ana, beginsWard())
  await composer(page).waitFor()
  const unmarked: string[] = []
  const last = button(page, 'Downtime until…').and(page.locator(':focus'))
  while ((await last.count()) === 0) {
    await page.keyboard.press('Tab')
    const stop = await page.evaluate(() => {
      const focused = document.activeElement
      const marked = [focused, focused.parentElement, focused.nextElementSibling].some((box) => {
        const style = box && getComputedStyle(box)
        return (
          style &&
          ((style.outlineStyle !== 'none' && style.outlineWidth !== '0px') || style.boxShadow !== 'none')
        )
      })
      return marked ? [] : [focused.outerHTML]
    })
    unmarked.push(...stop)
  }
  expect(unmarked).toEqual([])
})

test(
  'a bot’s entries are announced, and the players hear none that is secret',
  { tag: '@both' },
  async ({ app }) => {
    const page = await app.launchWith(ana)
    const players = await app.openPlayersView()
    await expect(pool(players, 'Ana’s Willpower')).toHaveText('Willpower5')
    await expect(spoken(page)).toHaveText('')

    app.script({ ...adjusts('quintessence', 4), author: 'Priya' })
    await expect(spoken(page)).toHaveText(/^From Priya: Ana gains 4 Quintessence/)
    await expect(spoken(players)).toHaveText(/^From Priya: Ana gains 4 Quintessence/)

    // The window's own entry is not said a second time, with the bot's.
    await button(page, 'Ana’s Willpower down').click()
    await expect(spoken(players)).toHaveText(/^Ana spends 1 Willpower/)
    app.script({ ...adjusts('paradox', 2), secret: true }, adjusts('xp', 3))
    await expect(spoken(page)).toContainText('Ana gains 3 XP')
    await expect(spoken(page)).not.toContainText('Willpower')
    await expect(spoken(players)).toHaveText(/^Ana gains 3 XP/)
  },
)
