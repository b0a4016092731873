import type { Page } from '@playwright/test'
import { brawler } from '../../support/fighters'
import { expect, test } from '../harness/app'
import { button, dialog, entry, unfold } from '../harness/table'

const amend = async (page: Page, number: number) => button(await unfold(page, number), 'Amend').click()

async function apply(page: Page) {
  await button(dialog(page), 'Apply').click()
  await expect(dialog(page)).toBeHidden()
}

test('a contest follows the respelt ability of a sphere', async ({ app }) => {
  const sheet = {
    ratings: { Fire: 17 },
    spheres: { Fire: { kind: 'ability', abilities: ['Blats', 'Warm'] } },
  }
  const page = await app.launchWith(
    { type: 'character.create', id: 'kay', name: 'Kay', game: 'mastery', sheet },
    { type: 'contest.roll', sides: [{ character: 'kay', trait: 'Fire', ability: 'Blats', die: 9 }] },
  )
  await amend(page, 1)
  await dialog(page).getByLabel('Fire abilities').fill('Blast, Warm')
  await page.keyboard.press('Tab')
  await apply(page)
  await expect(await unfold(page, 2)).toContainText('Fire: Blast')
  await expect(entry(page, 2)).not.toContainText(/flagged|Blats/i)
})

test('an answer and a helper’s roll follow a respelt trait, and can still be amended', async ({ app }) => {
  const traits = ['Lukc']
  const page = await app.launchWith(
    brawler('ana', { traits: { Lukc: 3 } }),
    brawler('ben', { traits: { Lukc: 2 } }),
    { type: 'roll.ask', id: 'q', game: 'mage', characters: ['ana', 'ben'], traits },
    { type: 'dice.roll', asked: 'q', character: 'ana', dice: [7, 7, 2] },
    { type: 'dice.roll', asked: 'q', character: 'ben', dice: [7, 2] },
    { type: 'task.begin', id: 't', character: 'ben', label: 'Cards', traits, goal: 9 },
    { type: 'task.roll', task: 't', character: 'ana', dice: [7, 7, 2] },
  )
  await amend(page, 1)
  await button(dialog(page), 'Remove Lukc').click()
  await dialog(page).getByLabel('Add to Other traits').fill('Luck 3')
  await page.keyboard.press('Enter')
  await apply(page)

  await amend(page, 3)
  await dialog(page).getByLabel('Difficulty', { exact: true }).fill('8')
  await apply(page)
  await amend(page, 7)
  await expect(dialog(page)).toContainText(/Luck\s*3/)
  await dialog(page).getByLabel('Dice', { exact: true }).fill('7 7 7')
  await apply(page)

  await expect(await unfold(page, 4)).toContainText(/Luck\s*3/)
  await expect(await unfold(page, 5)).toContainText(/Lukc\s*2/)
  await expect(await unfold(page, 7)).toContainText(/Luck\s*3/)
})
