import { adjusts, ana, mage } from '../../support/mages'
import { expect, test } from '../harness/app'
import {
  button,
  composer,
  dialog,
  entry,
  open,
  owed,
  pool,
  throwDice,
  turnTo,
  unfold,
} from '../harness/table'

test(
  'make a campaign and a mage, run an extended cast, quit, find it all there, and undo',
  { tag: '@both' },
  async ({ app }) => {
    let page = await app.launch()
    await app.inspect('start')
    await button(page, 'New campaign').click()
    await page.getByLabel('Campaign name').fill('Ferry Street')
    await app.inspect('new-campaign')
    await page.keyboard.press('Enter')
    await button(dialog(page), 'To the table').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ferry Street')
    await app.inspect('empty-table')

    await button(page, '+ Character').click()
    await dialog(page).getByLabel('Name', { exact: true }).fill('Ana')
    await dialog(page).getByRole('slider', { name: 'Arete' }).press('3')
    await dialog(page).getByRole('slider', { name: 'Forces' }).press('3')
    await app.inspect('new-character')
    await button(dialog(page), 'Add').click()

    await turnTo(page, 'casts')
    await composer(page).getByLabel('Effect', { exact: true }).fill('Ward the door')
    await composer(page).getByRole('radio', { name: 'Vulgar' }).check()
    await composer(page).getByLabel('Potency').fill('4')
    await expect(composer(page).getByRole('group', { name: 'Difficulty' })).toContainText(
      /7.*Forces\s*3.*Vulgar\s*\+4/,
    )
    await composer(page).getByLabel('Willpower').check()
    await composer(page).getByLabel('Dice', { exact: true }).focus()
    await throwDice(page, '7 4 2')
    await expect(open(page)).toContainText('2 of 4')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')

    await expect(composer(page).getByRole('group', { name: 'Difficulty' })).toContainText(
      /8.*Extended roll\s*\+1/,
    )
    await throwDice(page, '8 0 3')
    await expect(entry(page, 4)).toContainText('Ana completes Ward the door and takes 1 Paradox.')
    await expect(pool(page, 'Ana’s Paradox')).toHaveText('1')

    await app.quit()
    page = await app.launch()
    await page.getByRole('button', { name: /^Ferry Street/ }).click()
    await expect(pool(page, 'Ana’s Paradox')).toHaveText('1')

    await page.keyboard.press('ControlOrMeta+z')
    await expect(entry(page, 4)).toContainText('Undone')
    await expect(pool(page, 'Ana’s Paradox')).toHaveText('0')
    await expect(open(page)).toContainText('2 of 4')
    await page.keyboard.press('ControlOrMeta+Shift+z')
    await expect(pool(page, 'Ana’s Paradox')).toHaveText('1')

    await button(await unfold(page, 4), 'Undo').click()
    await button(open(page), 'Roll again').click()
    await throwDice(page, '')
    await expect(await unfold(page, 8)).toContainText('Rolled by the app')
    await expect(entry(page, 8).locator('.die')).toHaveCount(3)
  },
)

test('a botch, its rescue refused and allowed anyway, and a backlash owed', async ({ app }) => {
  const page = await app.launchWith(mage('ana', 'Ana', { currentWillpower: 0 }))
  await turnTo(page, 'casts')
  await composer(page).getByLabel('Effect', { exact: true }).fill('Bolt')
  await composer(page).getByRole('radio', { name: 'Witnessed' }).check()
  const dice = composer(page).getByLabel('Dice', { exact: true })
  await dice.focus()
  await throwDice(page, '1 2 11')
  await expect(composer(page).getByRole('alert')).toContainText('“11” is not a face')
  await dice.fill('1 2')
  await dice.press('Enter')
  await expect(composer(page).getByRole('alert')).toHaveText('This roll takes 3 dice, not 2.')
  await expect(dice).toHaveValue('1 2')
  await app.inspect('refusal')
  await dice.fill('1 2 3')
  await dice.press('Enter')

  await expect(open(page).getByRole('button')).toHaveText(['Rescue', 'Let it fall'])
  await button(open(page), 'Rescue').click()
  await expect(dialog(page).getByRole('alert')).toHaveText('Ana has no Willpower left.')
  await button(dialog(page), 'Allow anyway').click()
  await page.keyboard.type('Her last reserves')
  await page.keyboard.press('Enter')
  await expect(pool(page, 'Ana’s Willpower')).toHaveText('−1')

  await button(open(page), 'Roll again').click()
  await throwDice(page, '1 4 4')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('9')
  await expect(owed(page)).toContainText('Backlash for Ana')
})

test(
  'a bot’s entry shows at once, and Ctrl+Z leaves it and typed text alone',
  { tag: '@both' },
  async ({ app }) => {
    const page = await app.launchWith(ana)
    await button(page, 'Ana’s Willpower down').click()
    app.script(adjusts('quintessence', 4))
    await expect(pool(page, 'Ana’s Quintessence')).toHaveText('4')

    await turnTo(page, 'casts')
    const effect = composer(page).getByLabel('Effect', { exact: true })
    await effect.pressSequentially('x')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(effect).toHaveValue('')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('5')
    await expect(pool(page, 'Ana’s Quintessence')).toHaveText('4')
  },
)

test('the sample campaign opens at a table in play', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('button', { name: /^Mage sample/ }).click()
  await expect(owed(page)).toContainText('Backlash for Tobias')
  await turnTo(page, 'casts')
  await composer(page).getByLabel('Who').selectOption('Noor')
  await composer(page).getByLabel('Effect', { exact: true }).fill('Knit Tobias’s hand')
  await composer(page).getByRole('radio', { name: 'Vulgar' }).check()
  await page.locator('li.entry .sentence').last().click()
  await composer(page).getByLabel('Dice', { exact: true }).fill('7 4 0')
  await app.inspect('table')
  await app.resize(1024, 700)
  await app.inspect('table-small')
})
