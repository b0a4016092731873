import { ana, guards, pistol, shoots, tobias } from '../../support/attacks'
import { expect, test } from '../harness/app'
import {
  button,
  composer,
  dialog,
  entry,
  open,
  owed,
  pause,
  throwDice,
  turnTo,
  unfold,
} from '../harness/table'

test('a shot at an extra takes 5 actions through to his wound, and can be corrected', async ({ app }) => {
  const vest = { kind: 'armour', name: 'Vest', soak: 1 }
  const page = await app.launchWith(ana, tobias, pistol, guards({ items: [vest] }))
  const field = (name: string) => composer(page).getByLabel(name, { exact: true })
  const block = page.locator('li.attack')

  // A click, a choice from a list or a key is one action. The dice are free.
  const actions = [
    () => turnTo(page, 'attacks'),
    async () => {
      await field('Target').selectOption('Guard 2')
      await expect(composer(page).getByRole('group', { name: 'To hit' })).toContainText(/\d+%.*\d\.\d lethal/)
      await expect(field('Dice')).toBeFocused()
      await app.inspect('attack-form')
    },
    () => throwDice(page, '9 8 7 2 2'),
    async () => {
      await expect(owed(page)).toContainText('Damage to roll')
      await expect(composer(page)).toContainText(/Pistol\s*4Successes beyond the first\s*\+2/)
      await app.inspect('attack-damage')
      await throwDice(page, '9 9 9 2 2 7')
    },
    async () => {
      await expect(composer(page)).toContainText('4 lethal from Ana’s Pistol')
      await throwDice(page, '8')
    },
  ]
  for (const action of actions) await action()
  expect(actions).toHaveLength(5)
  await expect(block).toContainText(/3, a hit.*4 lethal.*1 soaked.*Guard 2 soaks 1 and takes 3 lethal/)
  await expect(field('Who')).toHaveValue('ana')

  await pause(page)
  await button(await unfold(page, 5), 'Amend').click()
  await dialog(page).getByRole('textbox', { name: 'Dice' }).fill('9 8 2 2 2')
  await expect(dialog(page)).toContainText('This roll takes 5 dice, not 6.')
  await app.inspect('attack-amend')
  await dialog(page)
    .getByRole('button', { name: /^Apply/ })
    .click()
  await expect(button(entry(page, 6), 'Take off 1 die…')).toBeVisible()
  await app.inspect('attack-flagged')
  await pause(page)
  await button(entry(page, 6), 'Take off 1 die…').click()
  await button(dialog(page), 'Take off the last die').click()
  await dialog(page)
    .getByRole('button', { name: /^Apply/ })
    .click()
  await expect(block).toContainText('Guard 2 soaks 1 and takes 2 lethal')
  await expect(owed(page)).toContainText('Nothing is owed.')
})

test('in a fight, what is running stays in sight however much is being rolled', async ({ app }) => {
  const ward = (id: string, effect: string) => ({
    type: 'cast.begin',
    id,
    character: 'ana',
    effect,
    spheres: { forces: 2 },
    manner: 'coincidental',
    duration: 2,
    needed: 1,
    roll: { dice: [9, 9, 9] },
  })
  const tasks = ['The lock', 'The gate', 'The ropes', 'The engine', 'The radio'].map((label) => ({
    type: 'task.begin',
    character: 'ana',
    label,
    traits: ['Dexterity'],
    goal: 9,
  }))
  const order = ['ana', 'tobias', 'guard-1', 'guard-2'].map((character) => ({ character, initiative: 5 }))
  const shot = { type: 'attack.begin', character: 'ana', defender: 'guard-1', weapon: 'pistol', successes: 2 }
  const page = await app.launchWith(
    ana,
    tobias,
    pistol,
    guards(),
    ...tasks,
    ward('w', 'A ward'),
    ward('v', 'A veil'),
    { type: 'fight.begin', order },
    { type: 'round.end' },
    shot,
  )
  const running = open(page).getByRole('list', { name: 'Running' })

  await expect(open(page).getByRole('list', { name: 'Being rolled' }).getByRole('listitem')).toHaveCount(5)
  for (const effect of ['A ward', 'A veil'])
    await expect(running.getByText(effect)).toBeInViewport({ ratio: 1 })
  await expect(button(owed(page), 'Roll damage')).toBeInViewport({ ratio: 1 })
  await app.inspect('rail-in-a-fight')
  await running.getByText('A ward').click()
  await button(running, 'Let go').click()
  await expect(running.getByRole('listitem')).toHaveCount(1)
})

test('the focus stays in the dice when the other forms arrive after the attack’s', async ({ app }) => {
  const page = await app.launchWith(ana, pistol, guards())
  const dice = composer(page).getByRole('textbox', { name: 'Dice', exact: true })
  const arrival = Promise.withResolvers()
  await page.route('**/WorkingForm-*.js', (route) => arrival.promise.then(() => route.continue()))
  await page.reload()

  await turnTo(page, 'attacks')
  await composer(page).getByLabel('Target', { exact: true }).selectOption('Guard 2')
  await expect(dice).toBeFocused()
  arrival.resolve()
  await pause(page)
  await expect(dice).toBeFocused()
})

test('an attack’s note is drawn as Markdown, with its links', async ({ app }) => {
  const note = 'Aims at [[Tobias]], *slowly*'
  const page = await app.launchWith(ana, tobias, pistol, shoots({ note, successes: 3 }))
  const block = page.locator('li.attack')
  await expect(block.locator('em')).toHaveText('slowly')
  await app.inspect('attack-note')
  await block.getByRole('link', { name: 'Tobias' }).click()
  await expect(page).toHaveURL(/characters.*tobias/)
})
