import type { Page } from '@playwright/test'
import { mage } from '../../support/mages'
import { expect, test, type App } from '../harness/app'
import { button, composer, dialog, goTo, owed, turnTo } from '../harness/table'

const names = [
  'Anastasia Wolfeschlegelsteinhausen-Bergerdorff',
  'Brother Bartholomew of the Seventh Celestial Choir',
  'Dr Chidiebere Oluwaseun Featherstonehaugh III',
  'The Man in the Charcoal Suit Who Is Always There',
  'Eight Sorrows Weeping Beneath the Jade Willow',
  'Fivefold Harmonious Arbiter of the Eastern Gate',
  'Glorious Unconquered Lantern of the Salt Road',
  'Her Most Terrible Radiance, the Dowager of Ash',
  'Ingrid Thunderbreaker, Daughter of Hrolf the Lame',
  'Jarankol Many-Spears of the Black Oak Clan',
  'Kallyr Who Walked Twice Through the Underworld',
  'Leikaarnasdottirthelongwindedandunhyphenated',
]
const effect = 'Persuade every lock on Ferry Street that it has always been a little bit open'
const player = 'Maximiliana Featherstonehaugh'
const spheres = { correspondence: 3, entropy: 2, forces: 3, life: 1, matter: 2, mind: 2, prime: 1 }
const rotes = [effect, 'Hear what the walls heard on the night of the fire'].map((name) => ({
  name,
  spheres: { correspondence: 3, entropy: 2, matter: 2 },
  manner: 'vulgar',
}))
const sheets = {
  mage: mage('', '', { spheres, rotes, willpower: 10, quintessence: 8, paradox: 4 }).sheet,
  exalted: { intelligence: 4, occult: 5, willpower: 8, circle: 'celestial', xp: 20 },
  mastery: { ratings: { 'Call the lightning down from a clear sky': 45, Fire: 25 }, ap: 30 },
}
const cast = (id: string, character: string, fields: object) => ({
  type: 'cast.begin',
  ...{ id, character, effect, spheres: rotes[0].spheres, manner: 'witnessed' },
  ...fields,
})

/** Twelve characters, four to a game, with something open or owed in each game. */
const crowded = [
  { type: 'campaign.set', name: 'The Exceedingly Long Chronicle of the Ferry Street Irregulars' },
  ...names.map((name, index) => {
    const [game, sheet] = Object.entries(sheets)[Math.floor(index / 4)]
    return { type: 'character.create', id: `c${index}`, name, game, sheet: { ...sheet, player } }
  }),
  { type: 'pool.define', character: 'c0', pool: 'Favours owed to the Court of Mirrors', start: 3, max: 12 },
  { type: 'night.begin', playedOn: '2026-03-14', title: effect, present: ['c0', 'c1', 'c4', 'c8'] },
  { type: 'scene.end', next: 'The boiler room under the abandoned municipal swimming baths' },
  { type: 'note.add', text: `${names[3]} calls in the favour`, character: 'c0', dueDay: 0 },
  {
    type: 'working.begin',
    character: 'c4',
    intention: effect,
    circle: 'terrestrial',
    ambition: 2,
    finesse: 3,
  },
  {
    type: 'spell.begin',
    character: 'c5',
    name: effect,
    circle: 'terrestrial',
    motes: 30,
    willpower: 1,
    roll: { dice: [1, 2, 3, 4, 5, 6, 7, 8, 10] },
  },
  {
    type: 'contest.roll',
    sides: [
      { character: 'c8', base: 45, die: 4 },
      { character: 'c11', base: 25, die: 17 },
    ],
  },
  cast('botched', 'c1', { roll: { dice: [1, 2, 3] } }),
  { type: 'cast.end', cast: 'botched' },
  cast('lasting', 'c2', { duration: 2, roll: { dice: [9, 9, 10] } }),
  cast('open', 'c0', { needed: 12, roll: { dice: [9, 8, 3] } }),
]

/** What sticks out sideways: past the window, or past a box that would then scroll or cut it without an ellipsis. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, body, body *:not(input, select, textarea, svg, svg *)')]
      .filter((box) => {
        const { overflowX, textOverflow } = getComputedStyle(box)
        const holdsItsContent = overflowX !== 'visible' && textOverflow !== 'ellipsis' && box.clientWidth > 1
        return holdsItsContent && box.scrollWidth > box.clientWidth + 1
      })
      .map((box) => `${box.tagName}.${box.className} by ${box.scrollWidth - box.clientWidth}px`),
  )
}

async function inspectAtBothSizes(app: App, name: string, page = app.page) {
  for (const [width, height] of [
    [1920, 1080],
    [1024, 700],
  ]) {
    await page.setViewportSize({ width, height })
    // What axe finds in a wide window it also finds in a narrow one, where more is cut short or scrolls.
    if (width === 1024 || process.env.SCREENSHOTS) await app.inspect(`${name}-${width}`, page)
    else await page.evaluate(() => new Promise(requestAnimationFrame))
    expect.soft(await overflowing(page), `${name} at ${width}`).toEqual([])
  }
}

/** Each screen, and words that show it has been drawn. */
async function tour(app: App, campaign: string, screens: Record<string, string>) {
  for (const [screen, words] of Object.entries(screens)) {
    await goTo(app.page, screen)
    await expect(app.page.getByRole('main')).toContainText(words)
    await inspectAtBothSizes(app, `${campaign}-${screen.toLowerCase()}`)
  }
  const players = await app.openPlayersView()
  await players.bringToFront()
  await inspectAtBothSizes(app, `${campaign}-players`, players)
  await players.close()
}

test('every screen holds twelve characters with long names', async ({ app }) => {
  const page = await app.launchWith(...crowded)
  await turnTo(page, 'casts')
  await expect(composer(page).getByRole('group', { name: 'Odds' })).toContainText('%')
  await app.resize(1024, 700)
  await expect(composer(page)).toBeInViewport({ ratio: 1 })
  await expect(button(owed(page), 'Roll backlash')).toBeInViewport()
  await tour(app, 'crowded', {
    Table: effect,
    Characters: 'Rotes',
    History: effect,
    Luck: player,
    Rules: 'Mage rule set',
  })

  await goTo(page, 'Table')
  await page.locator('li.entry .sentence').last().click()
  await button(page.getByRole('main'), 'Amend').click()
  await dialog(page).getByRole('radio', { name: 'Coincidental' }).check()
  await expect(dialog(page).getByRole('columnheader', { name: /After/ })).toBeVisible()
  await inspectAtBothSizes(app, 'crowded-correction')
  await page.keyboard.press('Escape')

  await button(page, 'Close this campaign').click()
  await expect(page.getByRole('button', { name: /^The Exceedingly/ })).toBeVisible()
  await inspectAtBothSizes(app, 'crowded-start')
})

test('with nothing at all, every screen says what to do next', async ({ app }) => {
  await app.launch()
  await inspectAtBothSizes(app, 'empty-start')
  await app.quit()
  await app.launchWith()
  await tour(app, 'empty', {
    Table: 'Add the party on the left',
    Characters: 'Add the first character',
    History: 'Nothing is written yet',
    Luck: 'No dice have fallen yet',
    Rules: 'Campaign settings',
  })
})
