import { ana, guards, pistol } from '../../support/attacks'
import { expect } from '../harness/app'
import { key, tab } from '../harness/phone'
import { button, owed, throwDice } from '../harness/table'
import { test } from '../harness/wifi'

test('a player on a phone is hit, dodges, soaks and shoots back unaided', async ({ wifi }) => {
  const traits = { Athletics: 1, Stamina: 2, Firearms: 1 }
  const swing = {
    type: 'attack.begin',
    id: 'a',
    character: 'guard-1',
    defender: 'ana',
    dice: [9, 9, 9, 2, 2],
  }
  wifi.found({ ...ana, sheet: { ...ana.sheet, traits } }, pistol, guards(), swing)
  const page = await wifi.device(await wifi.serve(1), { viewport: { width: 1360, height: 850 } })
  const phone = await wifi.device(wifi.links.Priya)
  const card = phone.getByRole('region', { name: 'Attack under way' })

  // Her sheet lacks Dexterity, which the phone offers at 2.
  await button(card, 'Defend').tap()
  await button(phone, 'Add it').tap()
  await button(phone.getByRole('dialog'), 'Close').tap()
  await expect(card).toContainText(/Defend, or take it.*Guard 1 hits Ana.*74%\s*For 1 or more/)
  await expect(owed(page)).toContainText('waiting for Ana')
  await button(page, 'Roll the defence').click()
  await wifi.inspect('phone-defend', phone)
  await button(card, 'I rolled real dice').tap()
  await key(phone, 8, 2, 2)
  await wifi.inspect('phone-defend-dice', phone)
  await button(phone, 'Defend with these dice').tap()
  await expect(card).toContainText('Waiting for Guard 1')

  await expect(page.getByLabel('Does')).toHaveValue('attack.damage')
  await button(page, 'Roll the damage').click()
  await throwDice(page, '9 9 9 2 2')
  await button(card, 'I rolled real dice').tap()
  await key(phone, 7, 2)
  await button(phone, 'Soak with these dice').tap()
  await expect(phone.locator('li.newest')).toContainText('Ana soaks 1 and takes 2 bashing')

  await tab(phone, 'Me')
  await button(phone, 'Attack').tap()
  await expect(phone.getByLabel('Weapon', { exact: true })).toHaveValue('pistol')
  await expect(phone.getByRole('group', { name: 'Dice at 6' })).toContainText('Firearms')
  await expect(phone.getByRole('group', { name: 'To hit' })).toBeHidden()
  await key(phone, 9, 2)
  await wifi.inspect('phone-attack', phone)
  await button(phone, 'Attack with these dice').tap()
  await expect(card).toContainText('Damage to roll')
  await wifi.inspect('phone-damage', phone)
  await button(card, 'Roll damage').tap()
  await expect(card).toBeHidden()
})
