import { beginsWard, ends, mage } from '../../support/mages'
import { expect, test } from '../harness/app'
import { button, dialog, open, owed, pool } from '../harness/table'

test('the end of a round, of a scene and of a week each bring their rules with them', async ({ app }) => {
  const page = await app.launchWith(
    mage('ana', 'Ana'),
    mage('ben', 'Ben', { paradox: 2 }),
    {
      type: 'character.create',
      id: 'jade',
      name: 'Jade',
      game: 'exalted',
      sheet: { intelligence: 3, occult: 3, willpower: 5, circle: 'terrestrial' },
    },
    beginsWard({ manner: 'witnessed', roll: { dice: [1, 2, 3] } }),
    ends,
    beginsWard({
      id: 'hush',
      character: 'ben',
      effect: 'Hush',
      manner: 'coincidental',
      duration: 1,
      roll: { dice: [9, 9, 9] },
    }),
    {
      type: 'spell.begin',
      character: 'jade',
      name: 'Cirrus Skiff',
      circle: 'terrestrial',
      motes: 15,
      willpower: 1,
      roll: { successes: 5 },
    },
  )

  // A round in which she gathers nothing costs 3 motes.
  await button(page, 'End round 1').click()
  await expect(button(page, 'End round 2')).toBeVisible()
  await expect(open(page)).toContainText('5 of 15')
  await button(page, 'End round 2').click()
  await expect(open(page)).toContainText('2 of 15')

  await button(owed(page), 'Delay').click()
  await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
  await expect(button(owed(page), 'Delay')).toHaveCount(0)
  await expect(open(page)).toContainText('Hush')
  await button(page, 'End scene').click()
  await button(dialog(page), 'End scene').click()
  await expect(open(page)).not.toContainText('Hush')
  await expect(page.getByRole('complementary', { name: 'The party' })).toContainText('Backlash owed')

  // Under 5 Paradox, a week takes a point. Ana's 8 stay.
  await button(page, 'Advance').click()
  await dialog(page).getByLabel('Days').fill('7')
  await expect(dialog(page)).toContainText('To Day 7')
  await button(dialog(page), 'Advance').click()
  await expect(pool(page, 'Ben’s Paradox')).toHaveText('1')
  await expect(pool(page, 'Ana’s Paradox')).toHaveText('8')
})
