import { exalt, item, solarTraits } from '../../support/battle'
import { expect, test } from '../harness/app'
import { button, composer, dialog, owed, pause, pool, throwDice, turnTo } from '../harness/table'

const solar = (id: string, name: string, player: string) =>
  exalt(id, name, { exalt: 'solar', willpower: 6, player, traits: solarTraits })

const circle = [
  solar('heron', 'Ninth Heron', 'Dee'),
  solar('bell', 'Tamarisk Bell', 'Sam'),
  solar('vane', 'Osprey Vane', 'Priya'),
  solar('jade', 'Jade', 'Lee'),
  item('reed', 'heron', 'weapon', 'Reed-cutter', { ability: 'Melee', weight: 'medium', artifact: true }),
  item('bends', 'heron', 'charm', 'The Reed Bends Twice', {
    cost: { motes: 4 },
    bonuses: [{ on: 'attack', by: 1 }],
  }),
  item('still', 'vane', 'charm', 'Still Water Guard', { cost: { motes: 12 }, duration: 'scene' }),
  { type: 'item.use', item: 'still' },
  item('bow', 'bell', 'weapon', 'Horn bow', { ability: 'Archery', weight: 'medium' }),
]

test('three rounds against a sorcerer and a battle group, and then the first blow is amended', async ({
  app,
}) => {
  const page = await app.launchWith(...circle)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const asked = (name: string) => dialog(page).getByLabel(name, { exact: true })
  const order = page.getByRole('region', { name: 'Turn order' })
  const initiative = (name: string) => order.getByLabel(`${name}’s initiative`, { exact: true })
  const rail = page.getByRole('complementary', { name: 'The party' })
  async function type(line: string) {
    await page.keyboard.press('Control+k')
    await dialog(page).getByRole('combobox').fill(line)
    await expect(dialog(page).getByRole('option').first()).toContainText(/Heron|Bell|Dral|spears|Round/)
    await pause(page)
    await page.keyboard.press('Enter')
    await expect(dialog(page)).toBeHidden()
  }

  await button(page, '+ Sudden enemy').click()
  await asked('Name').fill('Ushen Dral')
  await asked('Kind of Exalt').selectOption('dragon-blooded')
  await asked('Circle').selectOption('celestial')
  for (const [name, value] of Object.entries({ 'Intelligence + Occult': 8, Parry: 5, Soak: 11 }))
    await asked(name).fill(String(value))
  await app.inspect('battle-enemy')
  await dialog(page).getByRole('button', { name: /^Add/ }).click()
  await expect(dialog(page)).toBeHidden()
  await pause(page)
  await button(page, '+ Sudden enemy').click()
  await asked('Name').fill('Toll-road spears')
  await dialog(page).getByRole('radio', { name: 'Battle group' }).check()
  for (const [name, value] of Object.entries({ 'Attack dice': 7, Damage: 9, Parry: 3, Soak: 6 }))
    await asked(name).fill(String(value))
  await dialog(page).getByRole('button', { name: /^Add/ }).click()
  await expect(rail).toContainText(/Toll-road spears.*Size 2.*Magnitude 9/)
  await expect(rail).not.toContainText('No sorcery')

  await button(page, 'Begin a fight').click()
  const joins = {
    'Ninth Heron': 8,
    'Tamarisk Bell': 6,
    'Osprey Vane': 4,
    Jade: 2,
    'Ushen Dral': 0,
    'Toll-road spears': 3,
  }
  for (const [name, successes] of Object.entries(joins))
    await asked(`${name}’s initiative`).fill(String(successes))
  await app.inspect('battle-join')
  await dialog(page)
    .getByRole('button', { name: /^Begin/ })
    .click()
  await expect(initiative('Ninth Heron')).toHaveValue('11')
  await expect(field('Who')).toHaveValue('heron')

  // A click, a choice from a list or a key is one action. The dice are free.
  const actions = [
    () => turnTo(page, 'attacks'),
    () => field('Target').selectOption('Ushen Dral'),
    () => field('Excellency').fill('2'),
    () =>
      composer(page)
        .getByRole('checkbox', { name: /The Reed Bends Twice/ })
        .check(),
    async () => {
      await expect(composer(page)).toContainText(/14\s*Dice.*5\s*Defence.*To hit.*Crash/)
      await app.inspect('battle-attack')
      await composer(page).locator('[data-first]').focus()
      await throwDice(page, '8')
    },
    async () => {
      await expect(composer(page)).toContainText(/8\s*Dice.*Soak\s*−11/)
      await throwDice(page, '5')
    },
  ]
  for (const action of actions) await action()
  expect(actions).toHaveLength(6)
  await expect(page.locator('li.attack')).toContainText(
    'Ushen Dral falls from 3 to −2. Ninth Heron rises from 11 to 22: 5 taken, 1 for the hit, 5 for the Break.',
  )
  await expect(pool(page, 'Ninth Heron’s Peripheral')).toHaveText('34')

  await type('round')
  await type('tamarisk withers toll 9s')
  await type('tamarisk damage 10s')
  await expect(owed(page)).toContainText(/Rout check.*down to Size 1/)
  await type('round')
  await type('heron decisive ushen 6s')
  await type(`heron damage ${'7 '.repeat(3)}${'2 '.repeat(19)}`)
  await expect(initiative('Ninth Heron')).toHaveValue('3')
  await expect(order).toContainText(/Round 3.*Ushen Dral\s*Onslaught 2 · Crash/)
  await expect(rail.getByTitle('12 committed')).toContainText(/Peripheral\s*12.*28/)
  await app.inspect('battle')
  expect(await rail.evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0)

  const first = page.locator('li.attack').first()
  if ((await first.locator('.told').getAttribute('aria-expanded')) === 'false')
    await first.locator('.told').click()
  await first.locator('li.entry .sentence').last().click()
  await button(first, 'Amend').click()
  await dialog(page).locator('[data-first]').fill('2')
  await expect(dialog(page)).toContainText('This roll takes 14 dice, not 22.')
  await expect(dialog(page)).toContainText('Ushen Dral’s Initiative would be 1')
  await expect(dialog(page)).not.toContainText('without a soak')
  await app.inspect('battle-amend')
  await dialog(page)
    .getByRole('button', { name: /^Apply/ })
    .click()
  await expect(initiative('Ushen Dral')).toHaveValue('1')
  await expect(button(page, 'Take off 8 dice…')).toBeVisible()

  // In a narrow window, 22 dice leave a step's words their row.
  await app.resize(1024, 700)
  const step = page.locator('.step-row', { has: page.locator('.dice > :nth-child(22)') })
  expect((await step.locator('.words').boundingBox()).width).toBeGreaterThan(300)

  await turnTo(page, 'attacks')
  await button(page, 'End the fight').click()
  await expect(field('Does')).toHaveValue('dice.roll')
})
