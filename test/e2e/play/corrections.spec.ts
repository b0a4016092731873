import type { Route } from '@playwright/test'
import Sqlite from 'better-sqlite3'
import { correctionCancelled } from '@shared/ledger/model/refusal'
import { adjusts, ana, beginsWard, mage, rolls } from '../../support/mages'
import { jade, onWell, well } from '../../support/sorcerers'
import { expect, test } from '../harness/app'
import { button, dialog, entry, goTo, open, owed, pool, unfold } from '../harness/table'

const instrument = { modifiers: [{ label: 'Instrument', value: -1 }] }
const ward = [
  mage('ana', 'Ana', { paradox: 5 }),
  beginsWard({ needed: 6, ...instrument }),
  rolls(6, 8, 3),
  rolls(7, 7, 2),
  rolls(7, 9, 4),
]

test('there was a witness: amend the cast, see what follows, apply, and look back', async ({ app }) => {
  const page = await app.launchWith(
    ...ward,
    { type: 'scene.end', next: 'Three nights later' },
    { type: 'time.advance', days: 21 },
  )
  await pool(page, 'Ana’s Paradox').click()
  await expect(dialog(page).getByRole('row')).toHaveText([
    /Balance/,
    /joins the table.*\+5\s*5$/,
    /completes Ward the door.*\+1\s*6$/,
  ])
  await app.inspect('why')
  await page.keyboard.press('Escape')

  await button(await unfold(page, 2), 'Amend').click()
  await dialog(page).getByRole('radio', { name: 'Witnessed' }).check()
  await expect(dialog(page).getByRole('heading', { name: 'Ward the door: still open, 2 of 6' })).toBeVisible()
  await expect(dialog(page).getByRole('row').filter({ hasText: 'Changed' })).toHaveText([
    /2 successes at 6.*1 success at 7/,
    /at 7.*No successes at 8/,
    /at 7.*1 success at 9/,
  ])
  await expect(dialog(page).getByRole('row').filter({ hasText: 'Ana’s Paradox' })).toHaveText(/6\s*5$/)
  await dialog(page).getByLabel('Reason, for the record').fill('The janitor was watching.')
  await app.inspect('correction')
  await page.keyboard.press('Enter')

  await expect(open(page)).toContainText('2 of 6')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('5')
  await expect(entry(page, 2).getByRole('list', { name: 'Versions' })).toContainText(
    /Written.*Amended: Manner witnessed.*The janitor was watching/,
  )

  await goTo(page, 'History')
  await button(await unfold(page, 5), 'The table then').click()
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('The past, after entry 5.')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('5')
  await page.getByRole('radio', { name: 'As recorded then' }).check()
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('6')
  await expect(button(page, 'Ana’s Paradox up')).toHaveCount(0)
  await app.inspect('history')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('Return to the present first.')).toBeVisible()
  await expect(button(entry(page, 5), 'Make secret')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('3 days')
  await expect(dialog(page)).toContainText('Return to the present first.')
  await page.keyboard.press('Enter')
  await app.inspect('past-quick')
  await page.keyboard.press('Escape')
  await expect(page.getByText('8 entries')).toBeVisible()
  await button(page, 'One entry back').click()
  await expect(open(page)).toContainText('4 of 6')

  await page.getByLabel('Search', { exact: true }).fill('janitor"')
  await expect(page.locator('li.entry')).toHaveText([/Entry 2 is amended/])
  await page.getByLabel('Search', { exact: true }).fill('2')
  await expect(page.locator('li.entry .number').first()).toHaveText('2')
})

test('unticking a botch previews one complication fewer', async ({ app }) => {
  const night = { type: 'night.begin', playedOn: '2020-03-14' }
  const page = await app.launchWith(jade, night, well(), onWell('roll', { botch: true }))
  await expect(await unfold(page, 4)).toContainText(/played on .*2020, written/)
  await button(entry(page, 4), 'Amend').click()
  await dialog(page).getByRole('checkbox', { name: /botch/i }).uncheck()
  await expect(dialog(page).getByRole('row').filter({ hasText: 'Complications in' })).toHaveText(/1\s*0$/)
  await app.inspect('unbotched')
})

test('a long correction holds up no read, and says so when it is cancelled', async ({ app }) => {
  const page = await app.launchWith(...ward)
  // The host's side is in far-corrections.test.ts. Here its replies are held back, as a long campaign would.
  let held: Route | undefined
  let holding = true
  await page.route('**/call', async (route) => {
    const { type } = route.request().postDataJSON()
    if (type === 'entry.amend' && holding) return void (held = route)
    if (type === 'app.cancel') await cancelHeld()
    await route.continue()
  })
  async function cancelHeld() {
    const route = held
    held = undefined
    await route?.fulfill({ json: { ok: false, error: { code: 'state', message: correctionCancelled } } })
  }

  await button(await unfold(page, 2), 'Amend').click()
  await dialog(page).getByRole('radio', { name: 'Witnessed' }).check()
  await expect(dialog(page).getByRole('group', { name: 'Difficulty' })).toContainText('Witnessed')
  await expect.poll(() => held).toBeDefined()
  await cancelHeld()
  await button(dialog(page), 'Work it out again').click()
  await expect.poll(() => held).toBeDefined()
  await page.keyboard.press('Escape')
  await expect.poll(() => held).toBeUndefined()

  holding = false
  await button(entry(page, 2), 'Amend').click()
  await expect(dialog(page).getByRole('heading', { name: /still open/ })).toBeVisible()
  holding = true
  await button(dialog(page), 'Apply').click()
  await expect.poll(() => held).toBeDefined()
  await button(dialog(page), 'Cancel').click()
  await expect(page.getByText(correctionCancelled)).toBeVisible()
})

test('letting it stand changes no number', async ({ app }) => {
  const page = await app.launchWith(...ward)
  await button(await unfold(page, 2), 'Amend').click()
  await dialog(page).getByRole('radio', { name: 'Witnessed' }).check()
  await dialog(page).getByLabel('Reason, for the record').fill('Too late now')
  await page.keyboard.press('Escape')
  await button(entry(page, 2), 'Amend').click()
  await expect(dialog(page).getByRole('radio', { name: 'Witnessed' })).toBeChecked()
  await button(dialog(page), 'Let it stand').click()
  await expect(entry(page, 2)).toContainText('Let stand: Too late now')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('6')
})

test('an inserted rescue revives an orphaned roll', async ({ app }) => {
  const witnessed = { type: 'entry.amend', entry: 2, changes: { manner: 'witnessed' } }
  const page = await app.launchWith(
    ana,
    beginsWard({ needed: 5, ...instrument }),
    rolls(7, 8, 3),
    rolls(7, 7, 1),
    rolls(9, 9, 4),
    witnessed,
  )
  await expect(entry(page, 5)).toContainText('Orphaned')
  await button(await unfold(page, 5), 'Insert before').click()
  await dialog(page).getByLabel('What was forgotten').selectOption('Rescue: Ward the door')
  await expect(dialog(page).getByRole('row').filter({ hasText: 'Revived' })).toContainText('2 successes at 9')
  await button(dialog(page), 'Apply').click()
  await expect(open(page)).toContainText('3 of 5')
  await expect(page.locator('li.entry .number')).toHaveText(['1', '2', '3', '4', '7', '5'])
})

test('an undo shows its knock-on first, and the flag waits under Owed until it is settled', async ({
  app,
}) => {
  const page = await app.launchWith(ana, adjusts('quintessence', 2), adjusts('quintessence', -2))
  await button(await unfold(page, 2), 'Undo').click()
  await expect(dialog(page).getByRole('row').filter({ hasText: 'Flagged' })).toContainText(
    'Ana has no Quintessence left.',
  )
  await button(dialog(page), 'Apply').click()
  await expect(owed(page)).toContainText('Entry 3 breaks a rule')
  await button(owed(page), 'Settle').click()
  await dialog(page).getByLabel('Ruling').fill('She borrowed it')
  await page.keyboard.press('Enter')
  await expect(owed(page)).toContainText('Nothing is owed.')
  await expect(pool(page, 'Ana’s Quintessence')).toHaveText('−2')
})

test('History is a virtual list that reads on as it scrolls', async ({ app }) => {
  const page = await app.launchWith(ana, ...Array(300).fill(adjusts('xp', 1)))
  await goTo(page, 'History')
  await expect(entry(page, 301)).toBeVisible()
  await expect(async () => {
    await page.locator('.entries').evaluate((list) => list.scrollTo(0, list.scrollHeight))
    await expect(entry(page, 1)).toBeVisible({ timeout: 200 })
  }).toPass()
  expect(await page.locator('li.entry').count()).toBeLessThan(60)
})

test('the audit runs in the window, and rebuilds projections that differ', async ({ app }) => {
  const page = await app.launchWith(...ward)
  new Sqlite(app.file).exec('UPDATE claims SET entry = 9').close()
  await goTo(page, 'History')
  await button(page, 'Audit').click()
  await button(dialog(page), 'Run the audit').click()
  await expect(dialog(page)).toContainText('differ from a rebuild')
  await button(dialog(page), 'Rebuild from the log').click()
  await expect(dialog(page)).toContainText(/Clean: 5 entries.*Typed dice · 3/)
  await app.inspect('audit')

  await dialog(page).getByLabel('A seal noted earlier').fill('5-0000-0000-0000-0000-0000')
  await expect(dialog(page)).not.toContainText('The seal holds')

  // The same link can be followed twice.
  for (let time = 0; time < 2; time++) {
    await button(dialog(page), 'Entry 3').click()
    await expect(page.getByRole('region', { name: 'Replay' })).toContainText('after entry 3')
    await button(page, 'Return to now').click()
    await button(page, 'Audit').click()
    await button(dialog(page), 'Run the audit').click()
  }
})

test('Amend takes an undone item off the roll of a spell', async ({ app }) => {
  const staff = { kind: 'gear', name: 'Staff', bonuses: [{ on: 'Occult', by: 1, when: 'shaping' }] }
  const spell = { name: 'Bolt', circle: 'terrestrial', motes: 15, willpower: 1 }
  const page = await app.launchWith(
    jade,
    { type: 'item.add', id: 'staff', character: 'jade', ...staff },
    { type: 'spell.begin', character: 'jade', ...spell, roll: { using: ['staff'], successes: 3 } },
    { type: 'entry.undo', entry: 2 },
  )
  await button(await unfold(page, 3), 'Amend').click()
  await expect(dialog(page)).toContainText('Staff is not at the table at this point.')
  await button(dialog(page), 'Take off this entry').click()
  await expect(dialog(page)).not.toContainText('is not at the table')
  await button(dialog(page), 'Apply').click()
  await expect(dialog(page)).toBeHidden()
  await expect(entry(page, 3)).toContainText(/amended/i)
})
