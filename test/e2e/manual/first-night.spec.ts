import type { Page } from '@playwright/test'
import { expect, test } from '../harness/app'
import { picture } from '../harness/picture'
import {
  button,
  composer,
  dialog,
  entry,
  goTo,
  open,
  owed,
  pool,
  throwDice,
  turnTo,
  unfold,
} from '../harness/table'

async function addMage(page: Page, name: string, dots: Record<string, string>) {
  await dialog(page).getByLabel('Name', { exact: true }).fill(name)
  for (const [trait, rating] of Object.entries(dots))
    await dialog(page).getByRole('slider', { name: trait }).press(rating)
  await button(dialog(page), 'Add').click()
  await expect(dialog(page).getByRole('status')).toContainText(name)
}

test('the first game night goes as docs/first-night.md says', async ({ app }) => {
  const page = await app.launch()
  await app.resize(1280, 760)

  await test.step('Make the campaign', async () => {
    await button(page, 'New campaign').click()
    await page.getByLabel('Campaign name').fill('Ferry Street')
    await button(dialog(page), 'Create').click()
    await addMage(page, 'Ana', { Arete: '3', Forces: '3' })
    await addMage(page, 'Tobias', { Arete: '3', Matter: '2' })
    await button(dialog(page), 'To the table').click()
    await expect(dialog(page)).toHaveCount(0)
    await button(page, 'Begin night').click()
    await expect(dialog(page).getByLabel('Title')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(button(page, 'End night')).toBeVisible()
  })

  await test.step('Cast', async () => {
    await turnTo(page, 'casts')
    const difficulty = composer(page).getByRole('group', { name: 'Difficulty' })
    await composer(page).getByLabel('Effect', { exact: true }).fill('Ward the door')
    await composer(page).getByRole('radio', { name: 'Vulgar' }).check()
    await composer(page).getByLabel('Potency').fill('4')
    await composer(page).getByLabel('Dice', { exact: true }).fill('7 4 0')
    await expect(difficulty).toContainText(/^7.*Forces\s*3.*Vulgar\s*\+4/)
    await expect(composer(page).getByRole('img', { name: 'Dice: 7 hit, 4 miss, 10 hit' })).toBeVisible()
    const odds = composer(page).getByRole('group', { name: 'Odds' })
    expect((await odds.boundingBox()).y, 'the figures share a row').toBe((await difficulty.boundingBox()).y)
    await picture('composer', composer(page))
    await page.keyboard.press('Enter')
    await expect(open(page)).toContainText('2 of 4')
    await expect(difficulty).toContainText(/^8/)
    await throwDice(page, '8 0 3')
    await expect(entry(page, 6)).toContainText('Ana completes Ward the door and takes 1 Paradox.')
  })

  await test.step('Botch, in one line', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type('tobias matter 2 witnessed "Shear the padlock" 5 4 1')
    await expect(dialog(page).getByRole('option').first()).toContainText('Botch')
    await page.keyboard.press('Enter')
    await expect(button(open(page), 'Rescue')).toBeVisible()
    await button(open(page), 'Let it fall').click()
    await expect(pool(page, 'Tobias’s Paradox')).toHaveText('6')
    await expect(owed(page)).toContainText('Backlash for Tobias')
  })

  await test.step('Ask why', async () => {
    await pool(page, 'Tobias’s Paradox').click()
    await dialog(page).getByRole('button', { name: /botch/ }).click()
    await expect(dialog(page)).toContainText(/twice the Sphere\s*\+4.*Witnessed\s*\+2/)
    await picture('why', dialog(page))
    await page.keyboard.press('Escape')
  })

  await test.step('Correct a mistake', async () => {
    await button(await unfold(page, 5), 'Amend').click()
    await dialog(page).getByRole('radio', { name: 'Witnessed' }).check()
    await expect(dialog(page).getByRole('group', { name: 'Odds' })).toBeHidden()
    await dialog(page).getByLabel('Reason, for the record').fill('The janitor was watching.')
    await expect(
      dialog(page).getByRole('heading', { name: 'Ward the door: still open, 2 of 4' }),
    ).toBeVisible()
    await picture('correction', dialog(page))
    await button(dialog(page), 'Apply').click()
    await expect(open(page)).toContainText('2 of 4')
    await expect(pool(page, 'Ana’s Paradox')).toHaveText('0')
    await app.inspect('first-night')
  })

  await test.step('Land a blow, and correct it', async () => {
    const enter = async (line: string, told: string) => {
      await page.keyboard.press('ControlOrMeta+k')
      await page.keyboard.type(`${line}\n`)
      await expect(page.locator('li.entry').last()).toContainText(told)
    }
    const track = page.getByRole('button', { name: /^Guard 1’s health/ })
    await enter('2 guards 5', 'Guard ×2')
    await enter('ana forces 3 vulgar "Arc of sparks" 1 target damage 7 8 9', '5 lethal')
    await button(owed(page), 'Apply to…').click()
    await dialog(page).getByRole('checkbox', { name: 'Guard 1' }).check()
    await page.keyboard.press('Enter')
    await expect(track).toHaveAccessibleName(/5 lethal: Mauled −2/)
    await enter('guard 1 dex+firearms 6 7 2', '2 successes')
    await button(await unfold(page, 12), 'Amend its cause').click()
    await dialog(page).getByRole('radio', { name: 'Witnessed' }).check()
    await expect(dialog(page)).toContainText(/Guard 1’s health\s*5 lethal.*3 lethal/)
    await picture('wound', dialog(page))
    await button(dialog(page), 'Apply').click()
    await expect(track).toHaveAccessibleName(/3 lethal: Injured −1/)
    await expect(owed(page)).toContainText('This roll takes 4 dice, not 3')
  })

  await test.step('Take turns', async () => {
    const turns = page.getByRole('region', { name: 'Turn order' })
    await button(page, 'Begin a fight').click()
    await expect(dialog(page).getByLabel('Ana’s initiative')).toBeFocused()
    await page.keyboard.type('12\n6\n4\n')
    await expect(turns.getByRole('listitem')).toHaveText([/Ana\s*Now/, /Guard ×2/, /Tobias/])
    await expect(composer(page)).toContainText('Ward the door')
    await button(turns, 'Next').click()
    await expect(composer(page)).toContainText(/Injured\s*−1\s*=\s*4 dice/)
    await button(turns, 'End the fight').click()
  })

  await test.step('End the night', async () => {
    await button(page, 'End night').click()
    await dialog(page).getByLabel('XP each').fill('3')
    await page.keyboard.press('Enter')
    await expect(dialog(page)).toContainText(/Tonight’s seal.*Ward the door.*Backlash for Tobias/)
    const seal = await dialog(page)
      .getByText(/^\d+(-[0-9a-f]{4}){5}$/)
      .innerText()
    await button(dialog(page), 'Done').click()
    await goTo(page, 'History')
    await button(page, 'Audit').click()
    await dialog(page).getByLabel('A seal noted earlier').fill(seal)
    await page.keyboard.press('Enter')
    await expect(dialog(page)).toContainText(/Clean.*The seal holds/)
  })
})

test('the Mage sample plays as the README says', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('button', { name: /^Mage sample/ }).click()
  await expect(owed(page)).toContainText('Backlash for Tobias')
  const paradox = Number(await pool(page, 'Ana’s Paradox').innerText())

  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('ana forces 3 vulgar "Kill the lights" 7 4 0\n')
  const newest = page.locator('li.entry').last()
  await expect(newest).toContainText('Ana casts Kill the lights and takes 1 Paradox.')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText(String(paradox + 1))
  await newest.locator('.sentence').click()
  await expect(newest).toContainText(/Forces\s*3.*Vulgar\s*\+4/)

  await turnTo(page, 'casts')
  await composer(page).getByLabel('Who').selectOption('Noor')
  await composer(page).getByLabel('Effect', { exact: true }).fill('Knit Tobias’s hand')
  await composer(page).getByLabel('Dice', { exact: true }).fill('7 4 0')
  await expect(composer(page).getByRole('img', { name: /^Dice: 7 hit/ })).toBeVisible()
  await picture('table', page)

  await newest.locator('.sentence').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText(String(paradox))
})
