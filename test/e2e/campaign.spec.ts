import type { Page } from '@playwright/test'
import { expect, test } from './app'
import { button, composer, dialog, goTo, open, owed, pool, throwDice } from './table'

const ledger = (page: Page) => page.getByRole('list', { name: 'Ledger' })

async function beginNight(page: Page, title: string) {
  await button(page, 'Begin night').click()
  await dialog(page).getByLabel('Title').fill(title)
  await page.keyboard.press('Enter')
  await expect(button(page, 'End night')).toBeVisible()
}

test('two game nights with three months of downtime between them, before the players’ eyes', async ({
  app,
}) => {
  // The campaign starts in the middle: Ana holds Paradox, and Jade is three rolls into a working.
  let page = await app.launch()
  await button(page, 'New campaign').click()
  await page.getByLabel('Campaign name').fill('The Salt Road')
  await dialog(page).getByRole('checkbox', { name: 'Exalted' }).check()
  await dialog(page).getByRole('radio', { name: 'Creation’s' }).check()
  await dialog(page).getByLabel('Month', { exact: true }).selectOption('Ascending Water')
  await button(dialog(page), 'Create').click()

  await dialog(page).getByLabel('Name', { exact: true }).fill('Ana')
  await dialog(page).getByRole('slider', { name: 'Arete' }).press('3')
  await dialog(page).getByRole('slider', { name: 'Forces' }).press('3')
  await dialog(page).getByLabel('Paradox', { exact: true }).fill('2')
  await button(dialog(page), 'Add').click()
  await expect(dialog(page)).toContainText('So far: Ana.')
  await dialog(page).getByLabel('Name', { exact: true }).fill('Jade')
  await dialog(page).getByRole('radio', { name: 'Exalted' }).check()
  await button(dialog(page), 'Add').click()
  await expect(dialog(page)).toContainText('So far: Ana and Jade.')
  await dialog(page).getByRole('radio', { name: 'A working' }).check()
  await dialog(page).getByLabel('Intention').fill('Draw up a spring')
  await dialog(page).getByRole('radiogroup', { name: 'Ambition' }).getByRole('radio', { name: '2' }).check()
  await dialog(page).getByLabel('Progress so far').fill('4')
  await dialog(page).getByLabel('Rolls made').fill('3')
  await button(dialog(page), 'Begin').click()
  await expect(dialog(page)).toContainText('So far: Ana, Jade and Draw up a spring.')
  await app.inspect('gathering')
  await button(dialog(page), 'To the table').click()

  const players = await app.openPlayersView()
  const nothingSecret = async () => expect(await players.content()).not.toMatch(/Zanzibar|Hidden ward/)
  await beginNight(page, 'After Hours')
  await expect(ledger(players)).toContainText('Game night 1: After Hours')

  await button(page, '+ Sudden enemy').click()
  await dialog(page).getByLabel('Name', { exact: true }).fill('Zanzibar')
  await dialog(page).getByLabel('Secret').check()
  await button(dialog(page), 'Add').click()
  await button(page, 'Zanzibar’s Willpower down').click()

  await composer(page).getByLabel('Effect', { exact: true }).fill('Hidden ward')
  await composer(page).getByRole('radio', { name: 'Vulgar' }).check()
  await composer(page).getByLabel('Secret').check()
  await composer(page).getByLabel('Dice', { exact: true }).focus()
  await throwDice(page, '9 9 9')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('3')

  await composer(page).getByLabel('Does').selectOption('notes')
  await composer(page).getByLabel('Text').fill('The spirit calls in its favour')
  await composer(page).getByLabel('Days from now').fill('40')
  await page.keyboard.press('Enter')
  await expect(open(players)).toContainText('The spirit calls in its favour')
  await expect(pool(players, 'Ana’s Paradox')).toHaveText('2')
  await pool(players, 'Ana’s Paradox').click()
  await expect(dialog(players)).toContainText('Ana joins the table')
  await nothingSecret()
  await players.keyboard.press('Escape')
  await expect(players.getByRole('button', { name: /down$|Close the note|End|Undo/ })).toHaveCount(0)
  await app.inspect('players', players)

  await button(page, 'End night').click()
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(2)
  await dialog(page).getByLabel('XP each').fill('4')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText(/\d+(-[0-9a-f]{4}){5}.*The spirit calls in its favour/)
  await app.inspect('night-ended')
  await button(dialog(page), 'Done').click()
  await expect(ledger(players)).toContainText('Ana and Jade each earn 4 XP.')

  await button(page, 'Downtime until…').click()
  await dialog(page).getByLabel('Days from now').fill('84')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Today is 8 Ascending Water')
  await throwDice(page, '5')
  await expect(dialog(page)).toContainText('Today is 15 Ascending Water')
  await expect(open(players)).toContainText('7 of 10')
  await app.inspect('downtime')
  await button(dialog(page), 'Miss it').click()
  await dialog(page).getByRole('button', { name: 'Miss it' }).and(page.locator('[type=submit]')).click()
  await expect(dialog(page)).toContainText('Today is 22 Ascending Water')
  await throwDice(page, '5')
  await expect(dialog(page)).toContainText('Today is 13 Resplendent Water')
  await button(dialog(page), 'Leave it owed').click()
  await button(dialog(page), 'Back to the table').click()
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('0')
  await expect(players.getByRole('heading', { name: '1 Ascending Wood' })).toBeVisible()
  await expect(owed(players)).toContainText('The spirit calls in its favour')
  await nothingSecret()

  await beginNight(page, 'The Toll')
  await button(owed(page), 'Pay 4 XP').click()
  await page.getByRole('link', { name: 'Zanzibar' }).click()
  await button(page, 'Reveal to the players').click()
  await expect(pool(players, 'Zanzibar’s Willpower')).toHaveText('4')
  expect(await players.content()).not.toContain('Hidden ward')

  await goTo(page, 'History')
  await page.getByLabel('Game night').selectOption('Game night 2: The Toll')
  await expect(page.locator('li.entry')).toHaveText([/is revealed/, /Draw up a spring/, /Game night 2/])

  await app.quit()
  page = await app.launch()
  await page.getByRole('button', { name: /^The Salt Road/ }).click()
  await expect(page.getByRole('region', { name: 'Where we left off' })).toContainText(
    /Game night 2, The Toll.*1 Ascending Wood.*The spirit calls/,
  )
})
