import { adjusts, ana, mage } from '../support/mages'
import { expect, test } from './app'
import { button, dialog, goTo, pool } from './table'

test('a sheet is edited in place, an entry an edit, beside its charts and its history', async ({ app }) => {
  const page = await app.launchWith(
    mage('ben', 'Ben'),
    ana,
    ...[3, -2, 6, -4].map((by) => adjusts('quintessence', by)),
    adjusts('xp', 9),
  )
  await page.getByRole('link', { name: 'Ana', exact: true }).click()
  await expect(page.getByRole('img', { name: 'Quintessence over time, ranging from 0 to 7' })).toBeVisible()

  await page.getByRole('slider', { name: 'Willpower' }).press('4')
  await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('slider', { name: 'Willpower' })).toHaveAttribute('aria-valuenow', '5')

  await button(page, 'Spend').click()
  await dialog(page).getByLabel('XP', { exact: true }).fill('7')
  await dialog(page).getByLabel('Raise a trait in the same entry').check()
  await dialog(page).getByRole('slider', { name: 'Prime' }).press('2')
  await expect(dialog(page).getByLabel('Spent on')).toHaveValue('Prime 2')
  await button(dialog(page), 'Spend').click()
  await expect(page.getByRole('region', { name: 'Experience' })).toContainText(
    /9\s*XP Earned\s*7\s*XP Spent\s*2\s*XP Unspent/,
  )
  await expect(page.getByRole('slider', { name: 'Prime' })).toHaveAttribute('aria-valuenow', '2')

  await button(page, '+ Counter').click()
  await dialog(page).getByLabel('Counter').fill('Tass')
  await page.keyboard.press('Enter')
  await button(page, 'Ana’s Tass up').click()
  await expect(pool(page, 'Ana’s Tass')).toHaveText('1')
  await app.inspect('character')

  const name = page.getByLabel('Name', { exact: true })
  await name.fill('')
  await name.blur()
  await expect(name).toHaveValue('Ana')

  await button(page, 'Retire').click()
  await page.getByRole('radio', { name: 'History' }).check()
  await expect(page.locator('li.entry').first()).toContainText('Ana retires.')
  await expect(page.locator('li.entry').filter({ hasText: 'Ben' })).toHaveCount(0)
  await goTo(page, 'Table')
  await expect(page.getByRole('heading', { name: 'Ana', exact: true })).toHaveCount(0)
})

test('a rule is changed on the Rules screen, as an entry', async ({ app }) => {
  const page = await app.launchWith(ana)
  await goTo(page, 'Rules')
  await page.getByRole('radio', { name: 'Revised', exact: true }).check()
  await app.inspect('rules')
  await goTo(page, 'Table')
  await expect(page.locator('li.entry').last()).toContainText('Revised')
})
