import { rai, tiger } from '../../support/battle'
import { expect } from '../harness/app'
import { tab } from '../harness/phone'
import { button, dialog, owed, throwDice } from '../harness/table'
import { test } from '../harness/wifi'

test('a player joins battle, withers a hidden enemy and raises her Defence, all from her phone', async ({
  wifi,
}) => {
  wifi.found(...tiger, rai({}, { hideNumbers: true }))
  const page = await wifi.device(await wifi.serve(1), { viewport: { width: 1360, height: 850 } })
  const phone = await wifi.device(wifi.links.Dee)
  const tile = (name: string) => phone.getByLabel(name, { exact: true })
  const card = phone.getByRole('region', { name: 'Attack under way' })

  await button(page, 'Begin a fight').click()
  await button(dialog(page), 'Ask the players').click()
  await expect(dialog(page).getByLabel('Rai’s initiative')).toBeFocused()
  await dialog(page).getByLabel('Rai’s initiative').fill('30')
  await page.keyboard.press('Enter')
  await expect(owed(page)).toContainText('Tiger is asked to roll')
  await wifi.inspect('phone-asked-to-join', phone)
  await expect(button(phone, 'Roll')).toHaveCount(1)
  await tab(phone, 'Table')
  await expect(phone.getByRole('heading', { name: 'Waiting for initiative' })).toBeVisible()
  await button(phone, 'Real dice, or more').tap()
  await tile('Stunt').selectOption('1')
  await tile('Excellency').selectOption('3')
  await expect(phone.getByRole('group', { name: 'Dice' })).toContainText(/^10/)
  await wifi.inspect('phone-join-battle', phone)
  await button(phone.getByRole('dialog'), 'Roll').tap()
  await expect(page.getByLabel('Tiger’s initiative', { exact: true })).toBeVisible()

  await page.getByLabel('Does').selectOption('attacks')
  await page.keyboard.press('ControlOrMeta+d')
  await throwDice(page, '6')
  await button(card, 'Defend').tap()
  await tile('Excellency').selectOption('2')
  await expect(phone.getByText('Pays 4 peripheral motes')).toBeVisible()
  await wifi.inspect('phone-raise-defence', phone)
  await button(phone, 'Defend').last().tap()
  await expect(card).toBeHidden()

  await tab(phone, 'Me')
  await expect(phone.locator('.me h2').first()).toHaveText('Attack with')
  await phone.getByRole('group', { name: 'Static values' }).getByText('Parry').tap()
  await wifi.inspect('phone-statics', phone)
  await button(phone.getByRole('group', { name: 'Attack with' }), 'Blade').tap()
  await expect(phone.getByRole('group', { name: 'Dice' })).toContainText(/^11/)
  await expect(phone.getByRole('group', { name: /Defence|To hit/ })).toHaveCount(0)
  await button(phone, 'I rolled real dice').tap()
  await button(phone, 'Give a total').tap()
  await tile('Successes').selectOption('7')
  await wifi.inspect('phone-wither', phone)
  await button(phone, 'Attack with this total').tap()
  await expect(card).toContainText(/Damage to roll.*Given by the hit\s*14/)
})
