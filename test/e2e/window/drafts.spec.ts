import { ana, beginsWard, mage } from '../../support/mages'
import { expect, test } from '../harness/app'
import { button, composer, dialog, entry, goTo, open, pause, pool, throwDice, turnTo } from '../harness/table'

const jade = {
  type: 'character.create',
  id: 'jade',
  name: 'Jade',
  game: 'exalted',
  sheet: { intelligence: 5, occult: 5, willpower: 6, circle: 'terrestrial', xp: 10 },
}
const hero = (id: string, name: string) => ({
  type: 'character.create',
  id,
  name,
  game: 'mastery',
  sheet: { ratings: { Fire: 25 } },
})

test('a half-built cast survives everything, and is recorded as whoever is named', async ({ app }) => {
  const page = await app.launchWith({ ...mage('vex', 'Vex'), npc: true }, ana, mage('bo', 'Bo'), jade)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const who = field('Who').locator('option:checked')
  const expectCast = async () => {
    await expect(field('Effect')).toHaveValue('Bolt')
    await expect(field('Potency')).toHaveValue('4')
    await expect(field('Dice')).toHaveValue('7 2 2')
    await expect(field('Secret')).toBeChecked()
  }
  await expect(who).toHaveText('Ana')

  await test.step('Another screen, a note, a verb and a change of Who', async () => {
    await turnTo(page, 'casts')
    await field('Effect').fill('Bolt')
    await field('Direct damage').check()
    await expect(field('Targets')).toHaveValue('1')
    await field('Potency').fill('4')
    await field('Potency').press('Enter')
    await expect(field('Dice')).toBeFocused()
    await field('Dice').fill('7 2 2')
    await field('Willpower').check()
    await field('Secret').check()

    await goTo(page, 'History')
    await page.getByLabel('Search', { exact: true }).fill('Jade')
    await goTo(page, 'Table')
    await expectCast()

    await button(page, '+ Note').click()
    await field('Text').fill('The lights flicker')
    await field('Who').selectOption('Bo')
    await field('Text').press('Enter')
    await expect(entry(page, 5)).toContainText('The lights flicker')
    await expect(who).toHaveText('Ana')
    await expectCast()

    await turnTo(page, 'rolls')
    await expect(field('Secret')).toBeChecked()
    await turnTo(page, 'casts')
    for (const name of ['Jade', 'The Storyteller', 'Bo']) await field('Who').selectOption(name)
    await expectCast()
    await field('Secret').uncheck()
  })

  await test.step('A rote asks before it replaces its namesake, and Cult dice ask for a Cult', async () => {
    await button(composer(page), 'Save as rote').click()
    await button(composer(page), 'Bolt').waitFor()
    await button(composer(page), 'Save as rote').click()
    await button(composer(page), 'Keep the old one').click()
    await button(composer(page), 'In concert').click()
    await page.getByLabel('Cult dice').fill('2')
    await expect(composer(page).getByRole('alert')).toHaveText('2 Cult dice? Bo’s sheet has no Cult.')
    await page.getByLabel('Cult dice').fill('0')
    await page.keyboard.press('Escape')
  })

  await test.step('Begin keeps the dice for the first roll, and Who follows the cast', async () => {
    await button(composer(page), 'Begin').click()
    await expect(field('Does')).toHaveValue('cast.roll')
    await expect(field('Dice')).toHaveValue('7 2 2')
    await expect(field('Willpower')).toBeChecked()
    app.script(beginsWard({ needed: 9 }))
    await field('Cast').selectOption('ward')
    await expect(who).toHaveText('Ana')
    await field('Dice').press('Enter')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
    await expect(pool(page, 'Bo’s Willpower')).toHaveText('5')
  })

  await test.step('Ctrl+Z after a one-line entry undoes the entry', async () => {
    await turnTo(page, 'casts')
    await field('Effect').fill('Gust')
    await page.keyboard.press('ControlOrMeta+k')
    await dialog(page).getByRole('combobox').fill('bo wp -1')
    await page.keyboard.press('Enter')
    await expect(pool(page, 'Bo’s Willpower')).toHaveText('4')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(pool(page, 'Bo’s Willpower')).toHaveText('5')
    await expect(field('Effect')).toHaveValue('Gust')
  })

  await goTo(page, 'History')
  await expect(page.getByLabel('Search', { exact: true })).toHaveValue('Jade')
})

test('a contest, a dialog, a chart and a plan keep what was typed, and slips are queried', async ({
  app,
}) => {
  const page = await app.launchWith(hero('isk', 'Isk'), hero('ketta', 'Ketta'), ana, jade)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })

  await test.step('A contest', async () => {
    await field('What is at stake').fill('the duel')
    await field('Dice').fill('12 9')
    await field('Who').selectOption('Ketta')
    await expect(field('Hero').first()).toHaveValue('ketta')
    await expect(field('What is at stake')).toHaveValue('the duel')
    await field('Hero').last().selectOption('Ketta')
    await field('Dice').press('Enter')
    await expect(composer(page).getByRole('alert')).toHaveText('Ketta is on both sides. Is that right?')
    await expect(field('Yes, I mean it')).toBeFocused()
    await app.inspect('slip')
    await page.keyboard.press('Space')
    await page.keyboard.press('Enter')
    await expect(entry(page, 5)).toContainText('the duel')
  })

  await test.step('A dialog', async () => {
    await button(page, '+ Character').click()
    await dialog(page).getByLabel('Name', { exact: true }).fill('ana')
    await page.keyboard.press('Escape')
    await button(page, '+ Character').click()
    await expect(dialog(page).getByRole('alert')).toContainText('already a character named Ana')
    await button(dialog(page), 'Start afresh').click()
    await expect(dialog(page).getByLabel('Name', { exact: true })).toHaveValue('')
    await page.keyboard.press('Escape')
  })

  await test.step('A chart', async () => {
    await goTo(page, 'Rules')
    await button(page, 'Edit Time lines').click()
    await page.getByLabel(/, line 1$/).fill('A heartbeat')
    await page.getByLabel(/, threshold 1$/).fill('')
    await button(page, 'Save chart').click()
    await expect(page.getByRole('alert')).toHaveText('“A heartbeat” needs a number.')
    await page.getByLabel(/, threshold 1$/).fill('1')
    await button(page, 'Save chart').click()
    await expect(page.getByRole('listitem').filter({ hasText: 'A heartbeat' })).toBeVisible()
  })

  await test.step('A plan', async () => {
    await goTo(page, 'Workings')
    const planner = page.getByRole('form', { name: 'Planner' })
    await planner.getByLabel('Intention').fill('Raise a spring')
    await planner.getByLabel('Bonus dice').fill('2')
    await button(planner, 'Change the Means').click()
    await planner.getByLabel('What the Means is').first().fill('A manse')
    await page.keyboard.press('Enter')
    await goTo(page, 'Luck')
    await goTo(page, 'Workings')
    await button(planner, 'Begin this working').click()
    const underWay = page.getByRole('region', { name: 'Under way' })
    await expect(underWay.getByLabel('Bonus dice')).toHaveAttribute('placeholder', '2')
    await underWay.getByLabel('Successes', { exact: true }).fill('789')
    await expect(underWay.getByRole('alert')).toContainText('789 successes on 12 dice?')
    await underWay.getByLabel('Successes', { exact: true }).fill('')
    await throwDice(page, '4')
    await expect(underWay).toContainText('4 successes')
    await expect(underWay.getByLabel('Bonus dice')).toHaveAttribute('placeholder', '2')
    await goTo(page, 'Table')
    await button(open(page), 'Roll').click()
    await expect(field('Bonus dice')).toHaveAttribute('placeholder', '2')
  })
})

test('a lost reply records once, and a lost app is announced and changes no control', async ({ app }) => {
  const page = await app.launchWith(ana)
  const dice = composer(page).getByLabel('Dice', { exact: true })
  const lost = page.getByText('Spell Ledger is not answering.')
  const entries = page.locator('li.entry')

  await test.step('Enter twice', async () => {
    await dice.fill('7 2 2')
    await page.keyboard.press('Enter')
    await page.waitForTimeout(250)
    await page.keyboard.press('Enter')
    await pause(page)
    await expect(entries).toHaveCount(2)
  })

  await test.step('Only the reply is lost', async () => {
    await page.route('**/call', async (route) => {
      if (!route.request().postDataJSON().key) return route.continue()
      await route.fetch()
      await route.abort()
    })
    await dice.fill('8 8 8')
    await page.keyboard.press('Enter')
    await expect(composer(page).getByRole('alert')).toContainText('did not answer')
    await page.unroute('**/call')
    await dice.press('Enter')
    await expect(page.getByText('That was already recorded, as entry 3.')).toBeVisible()
    await expect(dice).toHaveValue('')
    await expect(entries).toHaveCount(3)
  })

  await test.step('The app is gone, and comes back', async () => {
    await goTo(page, 'History')
    await expect(entries).toHaveCount(3)
    await goTo(page, 'Rules')
    const revised = page.getByRole('radio', { name: 'Revised' })
    await revised.waitFor()
    await page.route('**/call', (route) => route.abort())
    await revised.click()
    await expect(lost).toBeVisible()
    await expect(page.getByRole('radio', { name: 'M20' })).toBeChecked()
    await app.inspect('lost')
    await goTo(page, 'History')
    await expect(page.getByText('The entries could not be read.')).toBeVisible()
    const [filters, warning, replay] = await Promise.all([
      page.locator('search').boundingBox(),
      page.locator('.warning').boundingBox(),
      page.getByRole('region', { name: 'Replay' }).boundingBox(),
    ])
    expect(warning.y, 'a warning clears the filters').toBeGreaterThan(filters.y + filters.height)
    expect(warning.y + warning.height, 'and the replay bar').toBeLessThan(replay.y)
    await page.unroute('**/call')
    await expect(lost).toBeHidden()
    await expect(entries).toHaveCount(3)
    await button(page, 'Dismiss').click()
  })

  const players = await app.openPlayersView()
  await app.stopServer()
  await expect(players.getByText('Out of touch')).toBeVisible()
})

test('Gather the party keeps a character while an effect is entered', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('button', { name: /^New/ }).click()
  const name = dialog(page).getByLabel('Name', { exact: true })
  await page.getByLabel('Campaign name').fill('Ferry Street')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Gather the party')
  await app.resize(1024, 700)
  await expect(button(dialog(page), 'To the table')).toBeInViewport({ ratio: 1 })
  await name.fill('Ana')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('So far: Ana.')
  await name.fill('Bo')
  await page.keyboard.press('Escape')
  await button(page, '+ Character').click()
  await expect(name).toHaveValue('Bo')
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+k')
  await dialog(page).getByRole('combobox').fill('gather the party')
  await page.keyboard.press('Enter')
  await dialog(page).getByRole('radio', { name: 'A running effect' }).check()
  await button(dialog(page), 'To the table').click()
  await expect(pool(page, 'Bo’s Willpower')).toBeVisible()
})
