import { bolt, brawler, guards } from '../../support/fighters'
import { expect, test } from '../harness/app'
import { button, dialog, entry, owed, throwDice, unfold } from '../harness/table'

const player = (id: string, name: string, sheet = {}) =>
  brawler(id, { player: name, quintessence: 4, ...sheet })
const enemy = (id: string, name: string) => ({ ...brawler(id), name, npc: true, hideNumbers: true })

test('wounds are marked, applied, soaked and explained, in a rail that holds everyone', async ({ app }) => {
  const page = await app.launchWith(
    player('ana', 'Priya', { paradox: 3 }),
    player('tobias', 'Sam'),
    player('noor', 'Dee', { paradox: 6 }),
    player('wren', 'Tom'),
    enemy('sorrel', 'Agent Sorrel'),
  )
  const rail = page.getByRole('complementary', { name: 'The party' })
  const track = (name: string) => rail.getByRole('button', { name: new RegExp(`^${name}’s health`) })
  const expectHealth = (name: string, health: string) =>
    expect(track(name)).toHaveAccessibleName(`${name}’s health: ${health}`)
  const expectNoScrolling = async () =>
    expect(await rail.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0)

  await test.step('a box harms up to itself, and heals from itself on', async () => {
    await track('Tobias').locator('[data-box="3"]').click()
    await app.inspect('wounds-box')
    await button(page, 'Takes 4 lethal').dblclick()
    await expectHealth('Tobias', '4 lethal: Wounded −2')
    await track('Tobias').locator('[data-box="2"]').click()
    await expect(button(page, 'Heals 2 bashing')).toBeDisabled()
    await button(page, 'Heals 2 lethal').click()
    await expectHealth('Tobias', '2 lethal: Hurt −1')
  })

  await test.step('the track is edited', async () => {
    await track('Tobias').click()
    await button(page, 'Edit the track').click()
    await dialog(page).getByLabel('Health levels').fill('0, 0, -1, -1, -2, -2, -5')
    await page.keyboard.press('Enter')
    await expectHealth('Tobias', '2 lethal: Bruised 0')
  })

  await test.step('one roll’s damage lands on two extras, who soak', async () => {
    await button(page, '+ Extras').click()
    await page.keyboard.type('Guard')
    await button(page, '+ Weapon').click()
    await expect(page.getByLabel('Name of the weapon')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(rail).toContainText(/Guard ×3\s*5 dice/)
    const blast = {
      game: 'mage',
      character: 'ana',
      label: 'Shove',
      kind: 'damage',
      damageKind: 'bashing',
      pool: 5,
    }
    app.script({ type: 'dice.roll', ...blast, dice: [6, 7, 8, 9, 1] })
    await expect(button(entry(page, 10), 'Apply to…')).toBeVisible()
    await button(owed(page), 'Apply to…').click()
    await dialog(page).getByRole('checkbox', { name: 'Guard 1', exact: true }).check()
    await expect(dialog(page).getByLabel('Guard 1’s soak dice')).toBeFocused()
    await page.keyboard.type('7 2 1')
    await dialog(page).getByRole('checkbox', { name: 'Guard 2', exact: true }).check()
    await expect(dialog(page).locator('.die.hit')).toHaveText(['7'])
    await app.inspect('wounds-apply')
    await dialog(page).getByLabel('Guard 2’s soak dice').focus()
    await throwDice(page, '7 8 9')
    await expectHealth('Guard 1', '3 bashing: Injured −1')
    await expectHealth('Guard 2', '1 bashing: Bruised 0')
    await expect(owed(page)).toContainText('Nothing is owed')
    await expectNoScrolling()
    await unfold(page, 11)
  })

  await test.step('an amendment moves a wound to another target, with its soak dice', async () => {
    await button(entry(page, 11), 'Amend').click()
    const target = (name: string) => dialog(page).getByRole('checkbox', { name, exact: true })
    await target('Guard 2').uncheck()
    await target('Guard 3').check()
    await expect(dialog(page).getByLabel('Guard 3’s soak dice')).toHaveValue('7 8 9')
    await expect(dialog(page)).toContainText(/Guard 3’s health\s*Unhurt\s*1 bashing/)
    await app.inspect('wounds-amend')
    await button(dialog(page), 'Apply').click()
    await expectHealth('Guard 2', 'Unhurt')
  })

  await test.step('a backlash’s bashing is soaked, and the track lists its entries', async () => {
    app.script({ type: 'backlash.roll', character: 'ana', dice: [6, 7, 8] })
    await button(owed(page), 'Record result').click()
    await dialog(page).getByLabel('Ana’s soak dice').fill('9 2')
    await page.keyboard.press('Enter')
    await expectHealth('Ana', '2 bashing: Hurt −1')
    await button(rail, 'The entries that made Tobias’s health').click()
    await expect(dialog(page)).toContainText(/takes 4 lethal.*Wounded −2.*heals 2 lethal.*Hurt −1/)
    await app.inspect('wounds-why')
    await page.keyboard.press('Escape')
  })

  await test.step('five named opponents fit beside the party, and leave the stage', async () => {
    app.script(
      { type: 'scene.end' },
      ...['Vex', 'Mr Pell', 'The Auditor', 'Old Marguerite'].map((name) => enemy(name, name)),
    )
    await expect(track('Old Marguerite')).toBeVisible()
    await expect(track('Guard 1')).toBeHidden()
    app.script(guards(), { type: 'health.harm', character: 'Vex', levels: 4, kind: 'aggravated' })
    await expect(track('Guard 3')).toBeVisible()
    await expectNoScrolling()
    await button(rail, 'More of Vex').click()
    await app.inspect('wounds-crowd')
    await button(page, 'Send off stage').click()
    await expect(track('Vex')).toBeHidden()
    await button(rail, 'Off stage · 1').click()
    await button(page, 'Bring on Vex').click()
    await expectHealth('Vex', '4 aggravated: Wounded −2')
  })
})

test('a bolt waits for each target, follows a late dodge, and is let go with the scene', async ({ app }) => {
  const page = await app.launchWith(
    player('ana', 'Priya'),
    player('tobias', 'Sam', { arete: 5 }),
    player('noor', 'Dee'),
    bolt({ targets: 3, roll: { dice: [7, 8, 9], willpower: true } }),
  )
  const target = (name: string) => dialog(page).getByRole('checkbox', { name: new RegExp(`^${name}`) })
  const noor = page.getByRole('complementary').getByRole('button', { name: /^Noor’s health/ })
  const apply = async (name: string) => {
    await button(owed(page), 'Apply to…').first().click()
    await target(name).check()
    await button(dialog(page), 'Apply').click()
  }

  await apply('Noor')
  await expect(noor).toHaveAccessibleName(/3 lethal/)
  await apply('Noor')
  await expect(dialog(page)).toContainText('Noor has already taken Ana’s Bolt.')
  await app.inspect('wounds-twice')
  await page.keyboard.press('Escape')

  app.script(
    { type: 'cast.resist', cast: 'bolt', target: 'Noor', successes: 1 },
    { type: 'cast.counter', cast: 'bolt', character: 'tobias', reflecting: true, dice: [9, 9, 9, 9, 9] },
    { type: 'round.end' },
  )
  await expect(noor).toHaveAccessibleName(/Unhurt/)
  await expect(owed(page)).toContainText(/for 1 more target.*reflected/)
  await button(owed(page), 'Apply to…').last().click()
  await expect(target('Ana')).toBeChecked()
  await expect(dialog(page)).toContainText('3 lethal from Ana’s Bolt')
  await app.inspect('wounds-reflected')
  await button(dialog(page), 'Apply').click()

  await button(page, 'End scene').click()
  await expect(dialog(page).getByRole('listitem')).toHaveText([/^3 lethal to apply.*1 more target/])
  await app.inspect('wounds-let-go')
  await button(dialog(page), 'End scene').click()
  await expect(owed(page)).toContainText('Nothing is owed')
})
