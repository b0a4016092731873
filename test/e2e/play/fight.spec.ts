import type { Locator, Page } from '@playwright/test'
import { brawler, guards, takes } from '../../support/fighters'
import { expect, test } from '../harness/app'
import { button, composer, dialog, entry, owed, pause, throwDice, unfold } from '../harness/table'

const turns = (page: Page) => page.getByRole('region', { name: 'Turn order' })
const rows = (page: Page) => turns(page).getByRole('listitem')
const initiativeOf = (within: Locator, name: string) =>
  within.getByRole('textbox', { name: `${name}’s initiative`, exact: true })

const expectHealth = (page: Page, name: string, health: string) =>
  expect(page.getByRole('button', { name: new RegExp(`^${name}’s health`) })).toHaveAccessibleName(
    `${name}’s health: ${health}`,
  )

async function expectTurn(page: Page, name: string) {
  await expect(turns(page).locator('[aria-current]')).toContainText(name)
  await expect(composer(page).getByLabel('Who').locator(':checked')).toHaveText(name)
}

async function nextIs(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.keyboard.press('n')
    await expectTurn(page, name)
    await expect(composer(page).locator('[data-first]')).toBeFocused()
  }
}

/** Counts each click, each choice from a list, and each key but those that type dice. */
async function actionsIn(page: Page, play: () => Promise<void>) {
  await page.evaluate(() => {
    const counter = Object.assign(window, { actions: 0 })
    addEventListener('pointerdown', () => counter.actions++, true)
    addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && counter.actions++, true)
    addEventListener('keydown', ({ key }) => /^[\d ]$/.test(key) || counter.actions++, true)
  })
  await play()
  return page.evaluate(() => (window as any).actions)
}

test('three rounds against extras, and then the first blow is amended', async ({ app }) => {
  const rolls = [
    { name: 'Pistol', traits: ['Dexterity', 'Firearms'] },
    { name: 'Pistol damage', pool: 4, kind: 'damage' },
  ]
  const staminaSoaksLethal = { type: 'rules.set', rules: { staminaSoaks: 'lethal' } }
  const page = await app.launchWith(
    brawler('ana'),
    brawler('tobias', { rolls }),
    brawler('noor'),
    guards(),
    staminaSoaksLethal,
  )
  const applyTo = async (name: string, soak: string) => {
    await button(owed(page), 'Apply to…').click()
    await dialog(page).getByRole('checkbox', { name, exact: true }).check()
    await throwDice(page, soak)
    await expect(dialog(page)).toBeHidden()
  }

  await test.step('one entry rolls everyone’s initiative', async () => {
    await button(page, 'Begin a fight').click()
    await expect(initiativeOf(dialog(page), 'Ana')).toBeFocused()
    await page.keyboard.type('14\n')
    await expect(dialog(page).getByRole('alert')).toHaveText('Type one die, from 1 to 10, or choose Total.')
    await dialog(page).getByLabel('What is typed for Ana').selectOption('Total')
    await dialog(page).getByRole('checkbox', { name: 'Noor' }).uncheck()
    await initiativeOf(dialog(page), 'Ana').press('Enter')
    await page.keyboard.type('2\n4')
    await app.inspect('fight-begin')
    await page.keyboard.press('Enter')
    // Tobias adds Dexterity 3 and Wits 2 to his die, and the guards their pool of 5.
    await expect(entry(page, 6)).toContainText('Ana at 14, Guard ×3 at 9, Tobias at 7')
    await expect(rows(page)).toHaveText([/Ana\s*Now/, /Guard ×3/, /Tobias/])
    await expectTurn(page, 'Ana')
  })

  await test.step('round 1: an attack, its damage, the soak and the wound take 8 actions at most', async () => {
    const actions = await actionsIn(page, async () => {
      await composer(page).getByLabel('Trait', { exact: true }).selectOption('Dexterity')
      await composer(page).getByLabel('Second trait').selectOption('Firearms')
      await composer(page).getByLabel('Second trait').pressSequentially('8')
      await page.keyboard.type(' 7 6 3 2\n')
      await expect(entry(page, 7)).toContainText('3 successes')
      await composer(page).getByRole('radio', { name: 'Damage' }).check()
      await page.keyboard.type('9 9 8 7 6 2\n')
      await applyTo('Guard 1', '7 2 2')
    })
    expect(actions).toBeLessThanOrEqual(8)
    await expectHealth(page, 'Guard 1', '4 lethal: Wounded −2')

    await nextIs(page, 'Guard 1')
    await throwDice(page, '6 4 2')
    await expect(entry(page, 11)).toContainText(/Guard 1 rolls.*1 success/)
    await app.inspect('fight')
    await nextIs(page, 'Guard 2', 'Guard 3', 'Tobias')
  })

  await test.step('round 2: Noor joins, and Guard 2 falls and is passed by', async () => {
    await button(turns(page), 'Next').dblclick()
    await expect(turns(page)).toContainText('Round 2')
    await expectTurn(page, 'Ana')
    await button(turns(page), '+ Join').click()
    await expect(initiativeOf(dialog(page), 'Noor')).toBeFocused()
    await page.keyboard.type('6\n')
    await expect(initiativeOf(turns(page), 'Noor')).toHaveValue('11')
    app.script({ type: 'health.harm', character: 'guard-2', levels: 7, kind: 'lethal' })
    await expect(rows(page)).toHaveText([/Ana/, /Noor/, /Guard ×3\s*1 down/, /Tobias/])
    await nextIs(page, 'Noor', 'Guard 1', 'Guard 3', 'Tobias')

    await button(composer(page), 'Pistol').click()
    await throwDice(page, '9 9 4 3 2')
    await expect(page.locator('li.entry').last()).toContainText(/Tobias rolls Pistol.*2 successes/)
    await button(composer(page), 'Pistol damage').click()
    await throwDice(page, '9 8 7 2')
    await applyTo('Guard 3', '8 2 2')
    await expectHealth(page, 'Guard 3', '2 lethal: Hurt −1')
  })

  await test.step('round 3: one guard runs, and the fight ends', async () => {
    await nextIs(page, 'Ana', 'Noor', 'Guard 1')
    await expect(turns(page)).toContainText('Round 3')
    await button(turns(page), 'List Guard ×3 one by one').click()
    await button(turns(page), 'Take Guard 1 out of the fight').click()
    await expectTurn(page, 'Guard 3')
    await nextIs(page, 'Tobias')
    await button(turns(page), 'End the fight').click()
    await expect(turns(page)).toBeHidden()
  })

  await test.step('the first blow was two levels lighter, so Guard 1 shot with a die too few', async () => {
    await button(await unfold(page, 8), 'Amend').click()
    await dialog(page).getByLabel('Dice', { exact: true }).fill('9 9 8 4 3 2')
    await expect(dialog(page).getByRole('row').filter({ hasText: 'Flagged' })).toContainText(
      'This roll takes 4 dice, not 3.',
    )
    await app.inspect('fight-amended')
    await button(dialog(page), 'Apply').click()
    await expectHealth(page, 'Guard 1', '2 lethal: Hurt −1')
    await expect(owed(page)).toContainText('Entry 11 breaks a rule for Guard 1')
  })
})

test('Initiative rises and falls in place, beside a hero’s typed number', async ({ app }) => {
  const sorcerer = (id: string, name: string) => ({
    type: 'character.create',
    id,
    name,
    game: 'exalted',
    sheet: { intelligence: 3, occult: 3, willpower: 5, traits: { Wits: 2, Awareness: 1 } },
  })
  const hero = { type: 'character.create', id: 'kest', name: 'Kest', game: 'mastery', sheet: {} }
  const skiff = { name: 'Cirrus Skiff', circle: 'terrestrial', motes: 15 }
  const shapes = { type: 'spell.begin', character: 'reed', ...skiff }
  const page = await app.launchWith(sorcerer('jade', 'Jade'), sorcerer('reed', 'Reed'), hero, shapes)
  await button(page, 'Begin a fight').click()
  await dialog(page).getByLabel('What is typed for Reed').selectOption('Faces')
  await initiativeOf(dialog(page), 'Jade').focus()
  await page.keyboard.type('4\n0 7 2\n')
  await expect(initiativeOf(dialog(page), 'Kest'), 'a hero is given a number, to type over').toHaveValue('1')
  await page.keyboard.type('5\n')
  // Joining battle adds 3 to the successes, of which a 10 is two.
  await expect(entry(page, 5)).toContainText('Jade at 7, Reed at 6, Kest at 5')
  await expectTurn(page, 'Jade')

  await initiativeOf(turns(page), 'Reed').fill('-6')
  await page.keyboard.press('Enter')
  await expect(rows(page)).toHaveText([/Jade/, /Kest/, /Reed\s*Crash/])
  await button(turns(page), 'Jade’s Initiative down').click({ clickCount: 3 })
  await expect(initiativeOf(turns(page), 'Jade')).toHaveValue('4')
  await expect(rows(page)).toHaveText([/Kest/, /Jade\s*Now/, /Reed/])
  await app.inspect('fight-exalted')
  await pause(page)
  await initiativeOf(turns(page), 'Reed').fill('3')
  await page.keyboard.press('ControlOrMeta+g')
  await expectTurn(page, 'Kest')
  await expect(initiativeOf(turns(page), 'Reed')).toHaveValue('3')
  await expect(turns(page)).not.toContainText('Crash')
  await button(turns(page), 'Next').click()
  await expectTurn(page, 'Reed')
  await expect(composer(page)).toContainText('Cirrus Skiff')
})

test('a fight and a night that are corrected afterwards', async ({ app }) => {
  const night = { type: 'night.begin', playedOn: '2026-03-14', present: ['ana', 'noor'] }
  const hurt = takes('guard-1', 4, 'lethal')
  const more = guards({ id: 'more', count: 1 })
  const earlier = [night, { type: 'round.end' }, guards({ count: 2 }), more, hurt]
  const page = await app.launchWith(brawler('ana'), brawler('noor'), ...earlier)

  await button(page, 'Begin a fight').click()
  await expect(initiativeOf(dialog(page), 'Ana')).toBeFocused()
  await page.keyboard.type('9\n8\n4\n1')
  await app.inspect('fight-hurt-group')
  await page.keyboard.press('Enter')
  await expect(entry(page, 8)).toContainText('Ana at 14, Noor at 13, Guard ×2 at 9, Guard 3 at 6')
  await expect(page.getByText('Scene 1 · Round 1')).toBeVisible()

  app.script(takes('noor', 7, 'lethal'))
  await expectHealth(page, 'Noor', '7 lethal: Incapacitated')
  await nextIs(page, 'Guard 1', 'Guard 2', 'Guard 3', 'Ana')
  app.script({ type: 'entry.amend', entry: 9, changes: { levels: 4 } })
  await expectHealth(page, 'Noor', '4 lethal: Wounded −2')
  await expectTurn(page, 'Ana')
  await expect(page.getByText('Scene 1 · Round 2')).toBeVisible()
  await app.inspect('fight-corrected')

  await button(page, 'End night').click()
  await dialog(page).getByRole('checkbox', { name: 'Noor' }).uncheck()
  await dialog(page).getByLabel('XP each').fill('3')
  await page.keyboard.press('Enter')
  await button(dialog(page), 'Done').click()
  await page.keyboard.press('ControlOrMeta+z')
  await button(page, 'End night').click()
  await expect(dialog(page)).toContainText('Ana already had this night’s XP.')
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(1)
  await app.inspect('night-ended-again')

  await page.keyboard.press('Escape')
  await button(page, 'Downtime until…').click()
  await button(dialog(page), 'End the fight').click()
  await expect(dialog(page)).not.toContainText('A fight is still on')
})
