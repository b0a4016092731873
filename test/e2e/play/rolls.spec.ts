import type { Locator, Page } from '@playwright/test'
import { beginsWard, mage } from '../../support/mages'
import { expect, test } from '../harness/app'
import { button, composer, dialog, entry, open, pool, throwDice, turnTo, unfold } from '../harness/table'

const traits = { Dexterity: 3, Firearms: 2, Stamina: 2, Perception: 3, Alertness: 1, Awareness: 2 }
const party = [
  { ...mage('vex', 'Vex'), npc: true },
  mage('ana', 'Ana', {
    traits,
    specialties: { Firearms: 'Pistols' },
    rolls: [{ name: 'Dodge', traits: ['Dexterity', 'Athletics'] }],
    rotes: [{ name: 'Spark', spheres: { forces: 2 }, manner: 'coincidental' }],
  }),
  mage('bo', 'Bo', { traits: { Perception: 2 } }),
  mage('cy', 'Cy', { traits: { Perception: 1, Alertness: 1 } }),
]

/** Does something, and counts the actions. A click, a choice from a list or a key is one; the dice are free. */
async function actionsFor(...steps: (() => Promise<unknown>)[]) {
  for (const step of steps) await step()
  return steps.length
}

const poolSum = (page: Page) => composer(page).getByRole('group', { name: 'Pool and odds' })
const click = (control: Locator) => () => control.click()
const choose = (list: Locator, option: string) => () => list.selectOption(option)

test('a Mage evening of plain rolls, each in a few actions', async ({ app }) => {
  const page = await app.launchWith(...party)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const sum = poolSum(page)
  const newest = page.locator('li.entry').last()

  await test.step('A saved roll takes 2', async () => {
    expect(await actionsFor(click(button(composer(page), 'Dodge')), () => throwDice(page, '8 3 6'))).toBe(2)
    await expect(entry(page, 5)).toContainText(/Ana rolls Dodge.*2 successes/)
  })

  await test.step('A new trait roll takes 3', async () => {
    const steps = [choose(field('Trait'), 'Dexterity'), choose(field('Second trait'), 'Firearms')]
    expect(await actionsFor(...steps, click(button(composer(page), 'Roll')))).toBe(3)
    await expect(entry(page, 6)).toContainText('Ana rolls Dexterity + Firearms.')
    await expect(entry(page, 6).locator('.die')).toHaveCount(5)
  })

  await test.step('The whole party’s Perception takes 3', async () => {
    const steps = [
      button(page, 'Ask for a roll'),
      button(dialog(page), 'Ask'),
      button(open(page), 'Roll the rest'),
    ]
    expect(await actionsFor(...steps.map(click))).toBe(3)
    await expect(entry(page, 7)).toContainText('asks everyone for Perception + Alertness at 6')
    await expect(entry(page, 10)).toContainText('Cy rolls Perception + Alertness.')
    await expect(open(page)).toContainText('Nothing is under way.')
  })

  await test.step('An ask is answered with real dice, one after another', async () => {
    await button(page, 'Ask for a roll').click()
    await dialog(page).getByLabel('Difficulty').fill('7')
    await app.inspect('ask')
    await page.keyboard.press('Enter')
    await button(open(page), 'Roll for Bo: waiting, 2 dice').click()
    await throwDice(page, '7 6')
    await expect(open(page).getByRole('listitem').filter({ hasText: /^Bo/ })).toContainText('1 success')
    await expect(sum).toContainText('Perception 3 + Alertness 1 = 4 dice')
    await app.inspect('asked')
    await button(open(page), 'Close').click()
    await expect(field('Trait')).toHaveValue('')
  })

  await test.step('A missing trait is added there and then, and the roll is saved', async () => {
    await field('Trait').selectOption('Strength')
    await field('Second trait').selectOption('Another trait…')
    await page.keyboard.type('Allies\n')
    await expect(field('Missing traits')).toContainText('Ana’s sheet lacks Strength and Allies.')
    await field('Strength').press('3')
    await app.inspect('missing-trait')
    await button(composer(page), 'Add to the sheet').click()
    await field('Damage').check()
    await expect(sum).toContainText(/Strength 3 \+ Allies 1 = 4 dice.*2.0 on average/)
    await field('What is rolled').fill('Mob')
    await button(composer(page), 'Save roll').click()
    await expect(button(composer(page), 'Mob')).toHaveText('Mob 4')
    await field('Dice').fill('8 8 1 2')
    await app.inspect('trait-roll')
    await app.resize(1024, 700)
    await app.inspect('trait-roll-small')
    await app.resize(1360, 850)
    await page.keyboard.press('Enter')
    await expect(newest).toContainText('2 lethal')
  })

  await test.step('Soak as a total, a rote, and free dice', async () => {
    await field('Soak').check()
    await expect(field('Trait')).toHaveValue('Stamina')
    await field('Type the roll as').selectOption('Total')
    await field('Successes').fill('1')
    await page.keyboard.press('Enter')
    await expect(newest).toContainText('1 soaked')

    await button(composer(page), 'Spark').click()
    await throwDice(page, '9 2 2')
    await expect(newest).toContainText(/Ana casts Spark.*Succeeded/)

    await turnTo(page, 'throws free dice')
    await field('Sides').fill('20')
    await field('Plus').fill('6')
    await field('Dice').fill('17')
    await page.keyboard.press('Enter')
    await expect(newest).toContainText('Total 23')
  })

  await test.step('Countermagic offers the roll to notice the cast', async () => {
    app.script(beginsWard({ character: 'vex', needed: 9, roll: { dice: [9, 9, 2] } }))
    await button(open(page).getByRole('listitem').filter({ hasText: 'Vex' }), 'Counter').click()
    await dialog(page).getByLabel('Who').selectOption('Ana')
    await button(dialog(page), 'Roll to notice it').click()
    await throwDice(page, '3')
    await expect(page.getByRole('status').last()).toContainText('Ana rolls Perception + Awareness.')
    await expect(dialog(page)).toContainText('Counter a cast')
  })
})

test('stunts and tricks go on a plain Exalted roll and on shaping', async ({ app }) => {
  const sheet = { intelligence: 2, occult: 1, willpower: 5, currentWillpower: 3, circle: 'terrestrial' }
  const page = await app.launchWith({
    type: 'character.create',
    id: 'jade',
    name: 'Jade',
    game: 'exalted',
    sheet,
  })
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const doubleNines = async () => {
    await button(composer(page), 'Tricks').click()
    await page.getByLabel('Counts twice').selectOption('9s and up')
    await button(page.getByRole('group', { name: 'Roll again' }), '1').click()
  }

  await field('Trait').selectOption('Intelligence')
  await field('Stunt').selectOption('Stunt 2')
  await field('Type the roll as').selectOption('Faces')
  await doubleNines()
  await expect(poolSum(page)).toContainText(/Intelligence 2 \+ Stunt 2 = 4 dice.*100% to succeed/)
  await app.inspect('tricks')
  await page.keyboard.press('Escape')
  await field('Dice').fill('9 7 2 2')
  await page.keyboard.press('Enter')
  await expect(entry(page, 2)).toContainText('4 successes')
  await expect(pool(page, 'Jade’s Willpower')).toHaveText('4')

  await turnTo(page, 'casts')
  await field('Spell').fill('Cirrus Skiff')
  await field('Motes').fill('15')
  await doubleNines()
  await page.keyboard.press('Escape')
  await composer(page).getByRole('textbox', { name: 'Dice' }).fill('9 9 2')
  await expect(field('Dice: 9 doubled, 9 doubled, 2 miss')).toBeVisible()
  await app.inspect('shaping-tricks')
  await page.keyboard.press('Enter')
  await expect(open(page)).toContainText('4 of 15')

  // The cost is remembered, and a step starts from it.
  await turnTo(page, 'casts')
  await field('Spell').fill('Cirrus Skiff')
  await expect(field('Motes')).toHaveAttribute('placeholder', '15')
  await field('Motes').locator('+ button').click()
  await expect(field('Motes')).toHaveValue('16')
  await field('Motes').fill('')
  await field('Motes').press('ArrowUp')
  await expect(field('Motes')).toHaveValue('16')

  await button(await unfold(page, 2), 'Amend').click()
  await dialog(page).getByLabel('Stunt').selectOption('Stunt 3')
  await expect(dialog(page)).toContainText('5 successes')
  await app.inspect('amend-roll')
})
