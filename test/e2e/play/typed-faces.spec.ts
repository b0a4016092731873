import { mage } from '../../support/mages'
import { expect } from '../harness/app'
import { key, newest } from '../harness/phone'
import { button, composer, dialog, entry, open, pause, turnTo, unfold } from '../harness/table'
import { test } from '../harness/wifi'

const traits = { Perception: 3, Alertness: 2 }
const party = [mage('ana', 'Ana', { traits, player: 'Priya' }), mage('bo', 'Bo', { traits })]
/** Two levels cost a die. */
const hurt = { type: 'health.harm', character: 'ana', levels: 2, kind: 'bashing' }
const ask = (id: string) => ({
  type: 'roll.ask',
  id,
  game: 'mage',
  characters: ['ana'],
  traits: ['Perception', 'Alertness'],
})

test('typed faces leave an asked roll its pool, and a draft stays with its character', async ({ app }) => {
  const page = await app.launchWith(...party, hurt, ask('look'))
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const sum = composer(page).getByRole('group', { name: 'Pool and odds' })

  await test.step('an asked roll takes the sheet’s dice, however many are typed', async () => {
    await open(page)
      .getByRole('button', { name: /^Roll for Ana/ })
      .click()
    await field('Dice').fill('9 9')
    await page.keyboard.press('Enter')
    await expect(composer(page).getByRole('alert')).toContainText('4 dice')
    await expect(sum).toContainText(/Perception 3 \+ Alertness 2, .* −1 = 4 dice/)
    await app.inspect('asked-short')
    await field('Dice').fill('9')
    await field('Dice').fill('')
    await pause(page)
    await page.keyboard.press('Enter')
    await expect(entry(page, 5)).toBeVisible()
    expect(app.script({ type: 'entry.show', entry: 5 })[0].view.command.dice).toHaveLength(4)
  })

  await test.step('Amend gives an answer that was rolled on the wrong pool the sheet’s', async () => {
    app.script(ask('again'), {
      type: 'dice.roll',
      id: 'short',
      asked: 'again',
      character: 'ana',
      pool: 1,
      dice: [9],
    })
    await button(await unfold(page, 7), 'Amend').click()
    await expect(dialog(page)).toContainText('Pool 1')
    await app.inspect('amend-asked')
    await button(dialog(page), 'Take the pool from the sheet').click()
    await dialog(page).getByLabel('Dice', { exact: true }).fill('9 8 2 2')
    await button(dialog(page), 'Apply').click()
    await expect(dialog(page)).toBeHidden()
    expect(app.script({ type: 'show', id: 'short' })[0].view).toMatchObject({ pool: 4, successes: 2 })
  })

  await test.step('faces count a bare pool, also where 10s roll again', async () => {
    app.script({ type: 'rules.set', rules: { mageTens: 'again' } })
    await expect(entry(page, 9)).toBeVisible()
    await field('Dice').fill('7')
    await field('Dice').fill('')
    await expect(field('Pool')).toHaveValue('5')
    await field('Dice').pressSequentially('7 4 0')
    await expect(composer(page)).toContainText('1 more')
    await field('Dice').pressSequentially(' 8')
    await expect(field('Pool')).toHaveValue('3')
    await page.keyboard.press('Enter')
    await expect(entry(page, 10)).toContainText('3 successes')
  })

  await test.step('the turn passes, and a half-built cast waits for its caster without its dice', async () => {
    const order = [
      { character: 'ana', initiative: 9 },
      { character: 'bo', initiative: 5 },
    ]
    app.script({ type: 'fight.begin', order })
    await expect(entry(page, 11)).toBeVisible()
    await turnTo(page, 'casts')
    await field('Effect').fill('Bolt')
    await field('Dice').fill('7 2 2')
    for (const [who, effect] of [
      ['Bo', ''],
      ['Ana', 'Bolt'],
    ]) {
      await pause(page)
      await page.keyboard.press('ControlOrMeta+g')
      await expect(field('Who').locator('option:checked')).toHaveText(who)
      await turnTo(page, 'casts')
      await expect(field('Effect')).toHaveValue(effect)
      await expect(field('Dice')).toHaveValue('')
    }
  })
})

test('a phone shows no verdict that it cannot work out, and a closed form keeps no dice', async ({
  wifi,
}) => {
  wifi.found(...party, ask('look'))
  await wifi.serve(1)
  const phone = await wifi.device(wifi.links.Priya)
  const verdict = dialog(phone).locator('.reading')

  await button(phone, 'I rolled real dice').tap()
  await key(phone, 1)
  await expect(dialog(phone).getByLabel(/^Dice: 1/)).toBeVisible()
  await expect(verdict).toHaveText('')
  await wifi.inspect('phone-one-die', phone)
  await phone.route('**/call', (route) => route.abort())
  await key(phone, 9, 9, 9, 10)
  await expect(phone.getByRole('alert').first()).toContainText('Out of touch')
  await expect(verdict).toHaveText('')
  await phone.unroute('**/call')
  await expect(verdict).toHaveText('3 successes')

  await button(dialog(phone), 'Willpower').tap()
  await phone.keyboard.press('Escape')
  await button(phone, 'I rolled real dice').tap()
  await expect(button(dialog(phone), 'Willpower')).toHaveAttribute('aria-pressed', 'false')
  await expect(button(dialog(phone), 'Roll with these dice')).toBeDisabled()
  await phone.keyboard.press('Escape')

  await button(phone, 'A note').tap()
  await dialog(phone).getByLabel('Text').fill('The door was warded')
  await wifi.inspect('phone-note', phone)
  await button(dialog(phone), 'Note it').tap()
  await expect(newest(phone)).toContainText('The door was warded')
})

test('a correction marks soak dice by the rules of its own moment', async ({ app }) => {
  const onesCount = (mageOnesOnSoak: boolean) => ({ type: 'rules.set', rules: { mageOnesOnSoak } })
  const soaked = { ...hurt, soak: { pool: 2, dice: [8, 1] } }
  const page = await app.launchWith(...party, onesCount(true), soaked, onesCount(false))
  await button(await unfold(page, 4), 'Amend').click()
  const field = dialog(page).locator('.roll-field')
  await expect(field.getByRole('img')).toHaveAccessibleName('Dice: 8 cancelled, 1')
})
