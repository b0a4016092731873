import type { Page } from '@playwright/test'
import { expect } from '../harness/app'
import { key, newest, tab } from '../harness/phone'
import { button, composer, dialog, entry, pool, turnTo, unfold } from '../harness/table'
import { cutWrites, putToSleep, test } from '../harness/wifi'

const traits = { Strength: 2, Dexterity: 3, Stamina: 2, Perception: 3, Wits: 2, Alertness: 2, Firearms: 2 }
const mage = (id: string, name: string, player: string, sheet = {}) => ({
  type: 'character.create',
  id,
  name,
  game: 'mage',
  sheet: {
    arete: 3,
    willpower: 5,
    quintessence: 6,
    spheres: { forces: 3, mind: 2, prime: 1 },
    traits,
    player,
    ...sheet,
  },
})
const ana = mage('ana', 'Ana', 'Priya', {
  paradox: 2,
  rolls: [{ name: 'Dodge', traits: ['Dexterity', 'Athletics'] }],
  rotes: [
    { name: 'Arc from the fuse box', spheres: { forces: 3 }, manner: 'vulgar', damage: true, targets: 1 },
  ],
})

const spotlight = (screen: Page) => screen.getByRole('main', { name: 'The newest entry' })

test('a fight is played from the window and three phones, with the room’s screen looking on', async ({
  app,
  wifi,
}) => {
  wifi.found(
    { type: 'campaign.set', name: 'Night Shift', startDate: '2027-09-30' },
    ana,
    mage('tobias', 'Tobias', 'Sam'),
    mage('noor', 'Noor', 'Lee'),
    mage('wren', 'Wren', 'Lee'),
    { ...mage('spy', 'Zanzibar', 'Mallory'), secret: true },
    { type: 'scene.end', next: 'The loading dock' },
    { type: 'extras.add', id: 'guard', name: 'Guard', count: 2, game: 'mage', defaultPool: 4 },
    ...Array.from({ length: 20 }, () => ({ type: 'dice.roll', game: 'mage', character: 'wren', pool: 3 })),
  )
  const page = await wifi.device(await wifi.serve(), { viewport: { width: 1360, height: 850 } })
  await button(page, 'Open the seats').click()
  await expect(dialog(page).getByRole('listitem').getByRole('button')).toHaveText([
    /Priya.*Not here yet.*Ana/,
    /Sam/,
    /Lee.*Noor and Wren/,
    /The room’s screen/,
  ])
  const linkOf = async (seat: string) => {
    await dialog(page).getByRole('button', { name: seat }).click()
    return dialog(page).getByRole('group', { name: /link$/ }).innerText()
  }
  const screen = await wifi.device(await linkOf('The room’s screen'), {
    viewport: { width: 1920, height: 1080 },
  })
  const sam = await wifi.device(await linkOf('Sam'))
  const lee = await wifi.device(await linkOf('Lee'))
  const priya = await wifi.device(await linkOf('Priya'))
  expect(await priya.evaluate(() => [location.hostname, isSecureContext])).toEqual([
    wifi.address,
    wifi.isLoopback,
  ])
  await expect(dialog(page).getByText('Connected', { exact: true })).toHaveCount(4)
  await app.inspect('seats', page)
  await page.keyboard.press('Escape')

  // The Storyteller makes an entry, leaves another half typed, and reads back through the ledger.
  await button(page, 'Tobias’s Quintessence down').click()
  await turnTo(page, 'casts')
  const effect = composer(page).getByLabel('Effect', { exact: true })
  const [{ entry: begun }] = app.script(
    {
      type: 'fight.begin',
      id: 'fight',
      order: [
        { character: 'ana', initiative: 14 },
        { character: 'tobias', initiative: 12 },
        { character: 'guard-1', initiative: 9 },
        { character: 'guard-2', initiative: 9 },
        { character: 'wren', initiative: 7 },
      ],
    },
    {
      type: 'roll.ask',
      id: 'ask',
      game: 'mage',
      characters: ['ana', 'wren'],
      traits: ['Perception', 'Alertness'],
      difficulty: 7,
    },
  )
  await unfold(page, 9)
  await turnTo(page, 'casts')
  await effect.fill('Half a thou')
  const place = (await entry(page, 9).boundingBox()).y

  await expect(priya.getByText('3 + 2 = 5 dice')).toBeVisible()
  await expect(screen.getByText('Waiting for Ana and Wren')).toBeVisible()
  await wifi.inspect('phone-me', priya)
  await button(priya, 'I rolled real dice').tap()
  await key(priya, 9, 4, 7, 1, 8)
  await expect(dialog(priya)).toContainText('2 successes')
  await expect(priya.locator('.keypad .hits')).toHaveText(['7', '8', '9', '10'])
  await wifi.inspect('phone-roll', priya)
  await button(priya, 'Roll with these dice').dblclick()
  await expect(newest(priya)).toContainText(/Ana.*Perception \+ Alertness.*2 successes/)

  // The ask brings up the one of her two characters that it is for.
  await expect(lee.getByRole('heading', { level: 1 })).toHaveText('Wren')
  await button(lee, 'Roll').tap()
  await expect(spotlight(screen)).toContainText(/Wren.*Perception \+ Alertness/)
  await tab(lee, 'Me')
  await lee.getByLabel('Character').selectOption('Noor')
  await pool(lee, 'Noor’s Willpower').tap()
  await expect(dialog(lee)).toContainText('Noor joins the table')
  await wifi.inspect('phone-why', lee)
  await button(lee, 'Spend 1 Willpower').tap()
  await expect(pool(screen, 'Noor’s Willpower')).toContainText('4')

  await tab(priya, 'Me')
  await button(priya, 'Arc from the fuse box').tap()
  await expect(priya.getByRole('group', { name: 'Difficulty' })).toContainText(/^7/)
  await key(priya, 8, 7, 9)
  await expect(priya.locator('.tray')).toContainText('3 successes')
  await wifi.inspect('phone-cast', priya)
  await button(priya, 'Cast with these dice').tap()
  await expect(spotlight(screen)).toContainText(/Ana.*Arc from the fuse box/)
  await expect(pool(screen, 'Ana’s Paradox')).toContainText('3')
  await expect(spotlight(screen)).toContainText('and takes 1 Paradox')
  await expect(spotlight(screen)).not.toContainText('+1 Paradox')
  await app.inspect('room', screen)

  // She has kept her place and her words, and her Ctrl+Z takes her own entry.
  const cast = begun + 5
  await expect(entry(page, cast)).toContainText(/Arc from the fuse box.*from Priya/)
  await expect(effect).toBeFocused()
  await expect(effect).toHaveValue('Half a thou')
  expect((await entry(page, 9).boundingBox()).y).toBeCloseTo(place, 0)
  await app.inspect('seats-arrivals', page)
  await button(page, 'Undo the newest entry').click()
  await expect(pool(screen, 'Tobias’s Quintessence')).toContainText('6')
  await expect(spotlight(screen)).toContainText('Arc from the fuse box')
  await button(await unfold(page, cast), 'Amend').click()
  await dialog(page).getByRole('radio', { name: 'Coincidental' }).check()
  await dialog(page)
    .getByRole('button', { name: /^Apply/ })
    .click()
  await expect(pool(screen, 'Ana’s Paradox')).toContainText('2')

  await button(priya, 'End my turn').tap()
  await expect(screen.locator('[aria-current=true]')).toContainText('Tobias')
  await expect(sam.getByRole('heading', { name: 'Your turn, Tobias' })).toBeVisible()
  await sam.getByRole('button', { name: /^Tobias’s health/ }).tap()
  await sam.getByRole('radio', { name: 'Lethal' }).tap()
  await sam.getByLabel('Levels').selectOption('2')
  await wifi.inspect('phone-health', sam)
  await button(sam, 'Take 2 lethal').tap()
  await expect(newest(sam)).toContainText('takes 2 lethal')
  await tab(sam, 'Me')
  await sam.getByRole('button', { name: /^Dexterity/ }).tap()
  await sam.getByRole('button', { name: /^Firearms/ }).tap()
  // Dexterity 3 and Firearms 2, less 1 for being Hurt.
  await expect(dialog(sam).getByRole('group', { name: 'Dice', exact: true })).toContainText(/^4/)
  await button(dialog(sam), 'Roll').tap()
  await expect(newest(priya)).toContainText(/Tobias.*Dexterity \+ Firearms/)
  await newest(priya).tap()
  await expect(newest(priya)).toContainText(/Firearms\s*\+2/)
  await wifi.inspect('phone-table', priya)

  await button(screen, 'The whole ledger').click()
  await button(screen, 'Earlier entries').click()
  await expect(screen.getByRole('list', { name: 'Ledger' })).toContainText('Ana joins the table')
  await app.inspect('room-ledger', screen)
  await button(screen, 'Back to the table').click()
  await screen.setViewportSize({ width: 390, height: 844 })
  await wifi.inspect('room-narrow', screen)
  for (const device of [screen, priya, sam, lee])
    expect(await device.content()).not.toMatch(/Zanzibar|Mallory/)

  await page.getByRole('button', { name: /^The seats are open/ }).click()
  await button(dialog(page), 'Close the seats').click()
  for (const device of [screen, priya, sam, lee])
    await expect(device.getByRole('status')).toHaveText('Out of touch')
})

test('no roll is lost or doubled by a cut, a sleep, a restart or a replaced link', async ({ app, wifi }) => {
  wifi.found(ana)
  await wifi.serve(1)
  const phone = await wifi.device(wifi.links.Priya)
  const rolls = () => app.script({ type: 'log.show', kind: 'dice.roll' })[0].view.lines.length
  const dodge = async () => {
    await tab(phone, 'Me')
    await phone.getByRole('button', { name: /^Dodge/ }).tap()
    await button(dialog(phone), 'Roll').tap()
  }
  const arrives = async (count: number, number = count + 1) => {
    await expect(newest(phone).locator('.number')).toHaveText(String(number))
    await expect(phone.getByRole('alert')).toHaveCount(0)
    expect(rolls()).toBe(count)
  }

  const before = await cutWrites(phone, 'before')
  await dodge()
  await before.cut
  await expect(phone.getByRole('alert')).toContainText('Your entry is kept')
  await expect(button(dialog(phone), 'Roll')).toBeDisabled()
  expect(rolls()).toBe(0)
  await before.mend()
  await arrives(1)

  const after = await cutWrites(phone, 'after')
  await dodge()
  await after.cut
  expect(rolls()).toBe(2)
  await phone.reload()
  await after.mend()
  await arrives(2)

  const wake = await putToSleep(phone)
  app.script({ type: 'note.add', text: 'While she slept' })
  await wake()
  await expect(newest(phone)).toContainText('While she slept')

  await tab(phone, 'Me')
  await wifi.quit()
  await expect(phone.getByRole('status')).toHaveText('Out of touch')
  await dodge()
  await wifi.inspect('phone-lost', phone)
  const storyteller = await wifi.serve(1)
  await arrives(3, 5)

  const page = await wifi.device(storyteller, { viewport: { width: 1360, height: 850 } })
  const midScene = await cutWrites(phone, 'after')
  await dodge()
  await midScene.cut
  await page.getByRole('button', { name: /^The seats are open/ }).click()
  const link = dialog(page).getByRole('group', { name: 'Priya’s link' })
  await button(dialog(page), 'Replace…').click()
  await button(dialog(page), 'Replace this link').click()
  await expect(link).not.toHaveText(wifi.links.Priya)
  await expect(phone.getByRole('alert')).toContainText('This link has stopped working')
  await midScene.mend()
  await phone.goto(await link.innerText())
  await arrives(4, 6)
})

test('a sorcerer, a hero and a mage each play their own game from one phone', async ({ app, wifi }) => {
  const sorcerer = { intelligence: 3, occult: 2, willpower: 5, spells: ['Glass Storm'], traits: { Wits: 3 } }
  wifi.found(
    {
      type: 'character.create',
      id: 'jade',
      name: 'Jade',
      game: 'exalted',
      sheet: { ...sorcerer, player: 'Priya' },
    },
    { type: 'character.create', id: 'rival', name: 'Rival', game: 'exalted', npc: true, sheet: sorcerer },
    {
      type: 'character.create',
      id: 'kell',
      name: 'Kell',
      game: 'mastery',
      sheet: { ratings: { Fire: 25, Wind: 18 }, virtues: { Loyal: { value: 2 } }, ap: 3, player: 'Priya' },
    },
    ana,
    {
      type: 'working.begin',
      id: 'spring',
      character: 'jade',
      intention: 'Draw up a spring',
      circle: 'terrestrial',
      ambition: 2,
      finesse: 1,
      each: { bonusDice: 1, reroll: [10] },
    },
  )
  await wifi.serve(1)
  const phone = await wifi.device(wifi.links.Priya)
  const play = async (name: string) => {
    await tab(phone, 'Me')
    await phone.getByLabel('Character').selectOption(name)
  }

  await button(phone, 'Glass Storm').tap()
  await phone.getByLabel('Motes', { exact: true }).fill('9')
  await phone.getByLabel('Circle').selectOption('Terrestrial')
  await button(phone, 'I rolled real dice').tap()
  await key(phone, 7, 8, 10, 2)
  await button(phone, 'Shape with these dice').tap()
  await expect(phone.getByRole('alert')).toContainText('5 dice')
  await key(phone, 3)
  await wifi.inspect('phone-shape', phone)
  await button(phone, 'Shape with these dice').tap()
  await expect(newest(phone)).toContainText('4 of 9')
  app.script({ type: 'round.end' })
  await button(phone.getByRole('list', { name: 'Next' }), 'Shape').tap()
  await button(phone, 'Give a total').tap()
  await phone.getByLabel('Successes', { exact: true }).selectOption('5')
  await button(phone, 'Shape with this total').tap()
  await expect(newest(phone)).toContainText('Cast')

  app.script(
    { type: 'round.end' },
    {
      type: 'spell.begin',
      character: 'rival',
      name: 'Ash Wind',
      circle: 'terrestrial',
      motes: 15,
      roll: { successes: 6 },
    },
  )
  await button(phone.getByRole('list', { name: 'Next' }), 'Counter').tap()
  await key(phone, 7, 7, 7, 7, 2)
  await wifi.inspect('phone-counter', phone)
  await button(phone, 'Counter with these dice').tap()
  // She does not know the spell, so four successes drain two motes.
  await expect(newest(phone)).toContainText('4 of 15')

  await tab(phone, 'Me')
  await expect(button(phone, 'Roll')).toHaveCount(0)
  app.script({ type: 'time.advance', days: 7 })
  await expect(phone.getByText('An interval is due')).toBeVisible()
  await wifi.inspect('phone-sorcerer', phone)
  await button(phone, 'Roll').tap()
  await key(phone, 7, 8, 9, 2, 3, 4)
  await phone.getByLabel('10s rolled again').selectOption('1')
  await wifi.inspect('phone-interval', phone)
  await button(phone, 'Roll with these dice').tap()
  await expect(newest(phone)).toContainText('5 of 10')

  await play('Kell')
  await wifi.inspect('phone-hero', phone)
  await button(phone, 'Fire 5w').tap()
  await phone.getByLabel('Resistance').selectOption('12')
  await button(phone, 'Loyal 2').tap()
  await phone.getByLabel('How the virtue comes into play').fill('For the clan')
  await key(phone, 3, 17)
  await wifi.inspect('phone-contest', phone)
  await button(phone, 'Roll with these dice').tap()
  // A success that its mastery bumps to a critical, against a failure.
  await expect(newest(phone)).toContainText(/major/i)

  /** Opens a form from her own page, looks it over, and has the app roll. */
  const rollFrom = async (label: string, says: RegExp, fill?: () => Promise<unknown>) => {
    await tab(phone, 'Me')
    await button(phone, label).first().tap()
    await fill?.()
    await wifi.inspect(`phone-${label}`, phone)
    await dialog(phone).locator('.primary').tap()
    await expect(newest(phone)).toContainText(says)
  }
  const cast = (id: string, character: string, rest: object) => ({
    type: 'cast.begin',
    id,
    character,
    effect: id,
    spheres: { forces: 2 },
    manner: 'coincidental',
    ...rest,
  })

  // From here on the app rolls, on a smaller phone.
  await phone.setViewportSize({ width: 360, height: 600 })
  app.script(
    { type: 'rules.set', rules: { seatDice: 'app' } },
    {
      type: 'spell.begin',
      character: 'rival',
      name: 'Fog',
      circle: 'terrestrial',
      motes: 1,
      duration: 'lasting',
      roll: { successes: 1 },
    },
    { ...mage('foe', 'Foe', undefined), npc: true },
    cast('Ward', 'foe', { duration: 2, roll: { dice: [9, 9, 9] } }),
    cast('Long rite', 'ana', { needed: 20 }),
    cast('Spark', 'ana', { roll: { dice: [9, 9, 9] } }),
    { type: 'pool.adjust', character: 'ana', pool: 'paradox', by: 18 },
  )
  await play('Jade')
  await rollFrom('Distort', /Jade.*Fog/, () => phone.getByLabel(/^Goal/).fill('9'))
  await play('Ana')
  await rollFrom('Spend 2 spare', /Spark/, () => dialog(phone).getByLabel('Potency').selectOption('2'))
  await rollFrom('Unweave', /Ana.*Ward/)
  await rollFrom('Anti-magick', /Ana.*Foe/, () => phone.getByLabel('Against').selectOption('Foe'))
  await rollFrom('Other dice', /Ana rolls 1d10/)
  await rollFrom('A note', /Ask about the van/, () => phone.getByLabel('Text').fill('Ask about the van'))
  await rollFrom('Roll backlash', /Paradox lashes back at Ana/)
  await tab(phone, 'Me')
  await button(phone.getByRole('listitem').filter({ hasText: 'Long rite' }), 'Roll').tap()
  await wifi.inspect('phone-cast-roll', phone)
  await button(dialog(phone), 'Roll').tap()
  await expect(newest(phone)).toContainText('Long rite')

  await tab(phone, 'Cast')
  await phone.getByLabel('Effect').fill('Hush')
  await button(phone, 'Mind').tap()
  await button(phone, 'Mind 1').tap()
  await phone.getByLabel('Add a modifier').selectOption('Personalized instrument −1')
  await phone.reload()
  await expect(phone.getByText('Difficulty 4')).toBeVisible()
  await wifi.inspect('phone-cast-small', phone)
  await button(phone, 'Save as rote').tap()
  await button(phone, 'Mind 2').tap()
  await button(phone, 'Hush').tap()
  await expect(phone.getByText('Difficulty 4')).toBeVisible()
  await tab(phone, 'Me')
  await expect(button(phone, 'Hush')).toBeVisible()
  await button(phone, 'Edit my sheet').tap()
  await dialog(phone).getByLabel('Nature').fill('Judge')
  await wifi.inspect('phone-sheet', phone)
  await button(phone, 'Save').tap()
  await button(phone, 'Dodge 3').tap()
  await expect(dialog(phone).getByRole('button', { name: /real dice|these dice/ })).toHaveCount(0)
})
