import { adds } from '../../support/items'
import { mage } from '../../support/mages'
import { expect, test } from '../harness/app'
import { button, composer, entry, open, pause, throwDice, turnTo } from '../harness/table'

const traits = { Intelligence: 2, Research: 1, Perception: 2, Alertness: 1 }
const party = [
  mage('ana', 'Ana', { traits }),
  mage('tobias', 'Tobias', { traits }),
  { ...mage('crane', 'Crane', { traits }), npc: true },
  adds('maps', 'gear', 'Old maps', { bonuses: [{ on: 'Research', by: 2, when: 'about the river' }] }),
  { type: 'dice.roll', game: 'mage', character: 'ana', label: 'A lie', pool: 4, dice: [7, 8, 9, 2] },
]

/** Does something, and counts the actions. A click, a choice from a list or a key is one; the dice are free. */
async function actionsFor(...steps: (() => Promise<unknown>)[]) {
  for (const step of steps) await step()
  return steps.length
}

test('a task’s next roll takes 2 actions, and an opposed roll 3', async ({ app }) => {
  const page = await app.launchWith(...party)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })

  const opposing = [
    () => button(entry(page, 5), 'Oppose').click(),
    async () => {
      await expect(composer(page)).toContainText('Against Ana: 3 successes')
      await field('Who').focus()
      await field('Who').selectOption('Tobias')
      await expect(field('Dice')).toBeFocused()
      await app.inspect('oppose')
    },
    () => throwDice(page, '7 2 2'),
  ]
  expect(await actionsFor(...opposing)).toBe(3)
  await expect(entry(page, 6)).toContainText(
    /Tobias rolls Perception \+ Alertness against Ana.*Ana wins by 2/,
  )

  await field('Who').selectOption('Ana')
  await turnTo(page, 'begins a task')
  await field('Task').fill('The ferry’s owners')
  await field('Trait').selectOption('Intelligence')
  await field('Second trait').selectOption('Research')
  await expect(composer(page)).toContainText(/\d+% to finish in \d+ rolls/)
  const maps = composer(page).getByRole('checkbox', { name: /^Old maps/ })
  await maps.check()
  await expect(composer(page)).toContainText('= 5 dice')
  await maps.uncheck()
  await expect(composer(page)).toContainText('= 3 dice')
  await app.inspect('task-begin')
  await field('Dice').focus()
  await throwDice(page, '9 2 3')
  await expect(open(page)).toContainText(/Ana · \d+% in \d+ rolls/)

  await pause(page)
  await button(open(page), 'Help').click()
  await button(composer(page), 'More').click()
  await field('Split: dice to use').fill('2')
  await expect(composer(page)).toContainText('= 2 dice')
  await app.inspect('task-help')
  await field('Dice').focus()
  await throwDice(page, '9 8')
  await expect(entry(page, 8)).toContainText(/Tobias helps with The ferry’s owners.*3\sof\s5/)

  await pause(page)
  expect(
    await actionsFor(
      () => button(open(page), 'Roll again').click(),
      () => throwDice(page, '9 8 2'),
    ),
  ).toBe(2)
  await expect(entry(page, 9)).toContainText(/Ana finishes The ferry’s owners.*Succeeded/)
  await expect(field('Does')).toHaveValue('dice.roll')
})

test('an opponent who is picked before every form has arrived still leads to the dice', async ({ app }) => {
  const page = await app.launchWith(...party)
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const arrival = Promise.withResolvers()
  await page.route('**/WorkingForm-*.js', (route) => arrival.promise.then(() => route.continue()))
  await page.reload()

  await button(entry(page, 5), 'Oppose').click()
  await expect(composer(page)).toContainText('Against Ana: 3 successes')
  await field('Who').focus()
  await field('Who').selectOption('Tobias')
  await expect(composer(page)).toBeFocused()
  arrival.resolve(undefined)
  await expect(field('Dice')).toBeFocused()
})
