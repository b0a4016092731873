import { describe, expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { plainText } from '@shared/ledger/wording/telling'
import { shoots, step } from '../../support/attacks'
import { brawler, guards } from '../../support/fighters'
import { sorcerer } from '../../support/sorcerers'
import { given } from '../../support/table'

const ana = brawler('ana', { traits: { Wits: 2, Brawl: 1, Avatr: 3 }, xp: 20, player: 'Priya' })
const amend = (entry: number, changes: object) => ({ type: 'entry.amend', entry, changes })
const undo = (entry: number) => ({ type: 'entry.undo', entry })
const renames = (was: string, now: string, rating = 3, entry = 1) =>
  amend(entry, { sheet: { traits: { [was]: null, [now]: rating } } })
const rolls = (trait: string, count = 3, character = 'ana') => ({
  type: 'dice.roll',
  game: 'mage',
  character,
  traits: [trait],
  dice: Array(count).fill(7),
})

/** Each of these entries stands unflagged and names the trait so, and the log audits clean. */
async function expectNamed(table, entries: number[], name: string) {
  for (const entry of entries) {
    const line = await table.line(entry)
    expect(line).toMatchObject({ standing: 'live', flags: [] })
    expect(`${plainText(line.sentence)} ${line.detail}`).toContain(name)
  }
  expect((await audit(table.path)).findings).toEqual([])
}

test('later rolls follow a respelt trait through a second amendment, undo and redo', async () => {
  const table = await given(ana, rolls('avatr'))
  const first = await table.entry(renames('Avatr', 'Avatar'))
  const late = await table.entry(rolls('Avatar'))
  await expectNamed(table, [2, late], 'Avatar')
  const second = await table.entry(renames('Avatar', 'Avatars'))
  await expectNamed(table, [2, late], 'Avatars')
  await table.play(undo(second))
  let toggle = await table.entry(undo(first))
  for (const name of ['Avatr', 'Avatar', 'Avatr']) {
    await expectNamed(table, [2, late], name)
    toggle = await table.entry(undo(toggle))
  }
})

test('so do entries that are undone, inserted, amended or sent from a seat', async () => {
  const table = await given(ana, rolls('Avatr'), rolls('Avatr'), undo(2), amend(3, { difficulty: 7 }))
  const inserted = await table.entry({ type: 'entry.insert', before: 3, command: rolls('Avatr') })
  const { entry: seated } = await table.send(rolls('Avatr'), 'Priya')
  await table.play(renames('Avatr', 'Avatar'), undo(4), undo(5), amend(inserted, { difficulty: 5 }))
  await expectNamed(table, [2, 3, inserted, seated], 'Avatar')
})

test('a raise and a saved roll follow it, and another character’s trait does not', async () => {
  const table = await given(
    ana,
    brawler('ben', { traits: { Avatr: 3 } }),
    { type: 'xp.spend', character: 'ana', amount: 9, on: 'A dot', sheet: { traits: { Avatr: 4 } } },
    { type: 'character.edit', character: 'ana', sheet: { rolls: [{ name: 'Seek', traits: ['Avatr'] }] } },
    rolls('Avatr', 4),
    rolls('Avatr', 3, 'ben'),
    renames('Avatr', 'Avatar'),
  )
  const { sheet } = await table.show('ana')
  expect([sheet.traits, sheet.avatar]).toEqual([{ Wits: 2, Brawl: 1 }, 4])
  expect(sheet.rolls[0].traits).toEqual(['Avatar'])
  await expectNamed(table, [3, 5], 'Avatar')
  await expectNamed(table, [6], 'Avatr')
})

test('a trait that keeps its rating may take any name', async () => {
  await expectNamed(await given(ana, rolls('Avatr'), renames('Avatr', 'Genius')), [2], 'Genius')
})

test('using up a different item renames nothing', async () => {
  const potion = { kind: 'tool', bonus: 2, usedUp: 'always' }
  const sides = (item: string) => ({ sides: [{ character: 'kay', base: 15, items: [item], die: 9 }] })
  const items = { 'Red potion': potion, 'Blue potion': potion }
  const table = await given(
    { type: 'character.create', id: 'kay', name: 'Kay', game: 'mastery', sheet: { items } },
    { type: 'contest.roll', ...sides('Red potion') },
    { type: 'contest.roll', ...sides('Blue potion') },
    amend(2, sides('Blue potion')),
  )
  expect((await table.line(3)).flags).toEqual(['Kay has no “Blue potion”.'])
})

test('dots that move to another listed trait take no roll with them', async () => {
  const table = await given(ana, rolls('Brawl', 1), renames('Brawl', 'Melee', 1))
  expect((await table.line(2)).flags).not.toEqual([])
})

test('undoing a respelling leaves alone a roll that was always spelt right', async () => {
  const untrained = { ...rolls('Firearms', 2), traits: ['Wits', 'Firearms'] }
  const table = await given(brawler('ana', { traits: { Wits: 2, Firarms: 3 } }), untrained)
  await table.play(undo(await table.entry(renames('Firarms', 'Firearms'))))
  await expectNamed(table, [2], 'Firearms')
})

test('a sheet’s own name for Arete can be respelt', async () => {
  const table = await given(brawler('ana', { names: { arete: 'Enlightnment' } }), rolls('Enlightnment'))
  await table.play(amend(1, { sheet: { names: { arete: 'Enlightenment' } } }))
  await expectNamed(table, [2], 'Enlightenment')
})

test('a hero’s rating, item and virtue follow, and a secret item stays secret', async () => {
  const sheet = { ratings: { Swrd: 17 }, virtues: { Hop: { value: 5 } } }
  const item = { kind: 'tool', bonus: 2 }
  const side = {
    character: 'kay',
    trait: 'Swrd',
    items: ['Amult'],
    virtueName: 'Hop',
    virtueStory: 'So',
    die: 9,
  }
  const table = await given(
    { type: 'character.create', id: 'kay', name: 'Kay', game: 'mastery', sheet },
    { type: 'character.edit', character: 'kay', sheet: { items: { Amult: item } }, secret: true },
    { type: 'virtue.set', character: 'kay', virtue: 'Hop', onTable: true },
    { type: 'contest.roll', id: 'duel', sides: [side] },
  )
  const before = await table.show('duel')
  await table.play(
    amend(1, { sheet: { ratings: { Swrd: null, Sword: 17 }, virtues: { Hop: null, Hope: { value: 5 } } } }),
    amend(2, { sheet: { items: { Amult: null, Amulet: item } } }),
  )
  await expectNamed(table, [3], 'Hope')
  expect((await table.line(4)).flags).toEqual([])
  expect(await table.show('duel')).toEqual(before)
  expect(JSON.stringify(await table.view({ type: 'log.show', audience: 'players' }))).not.toContain('Amul')
})

describe('an ability of a sphere', () => {
  const sphere = (...abilities: string[]) => ({ kind: 'ability', abilities })
  const hero = (id: string) => ({
    type: 'character.create',
    id,
    name: id,
    game: 'mastery',
    sheet: {
      ap: 4,
      ratings: { Fier: 17, Storm: 13, Blats: 15 },
      spheres: { Fier: sphere('Blats', 'Warm'), Storm: sphere('Blats') },
    },
  })
  const sides = (trait: string, ability?: string, more = {}) => ({
    sides: [{ character: 'kay', trait, ability, die: 9, ...more }],
  })
  const contest = (...side: Parameters<typeof sides>) => ({ type: 'contest.roll', ...sides(...side) })
  const lists = (...abilities: string[]) => ({ sheet: { spheres: { Fier: { abilities } } } })

  test('is followed in its own sphere alone, by contests and edits, and through an undo', async () => {
    const table = await given(
      hero('kay'),
      hero('lou'),
      contest('Fier', 'Blats'),
      { type: 'character.edit', character: 'kay', ...lists('Blats', 'Warm', 'Glow') },
      contest('Storm', 'Blats'),
      contest('Blats'),
      contest('Fier', 'Blats', { character: 'lou' }),
    )
    const used = async (entry: number) => {
      const { command, line } = await table.view({ type: 'entry.show', entry })
      expect(line).toMatchObject({ standing: 'live', flags: [] })
      return command.sides[0].ability ?? command.sides[0].trait
    }
    const amended = await table.entry(amend(1, lists('Blast', 'Warm')))
    expect(await Promise.all([3, 5, 6, 7].map(used))).toEqual(['Blast', 'Blats', 'Blats', 'Blats'])
    expect((await table.show('kay')).sheet.spheres.Fier.abilities).toEqual(['Blast', 'Warm', 'Glow'])
    await table.play(undo(amended))
    expect(await used(3)).toBe('Blats')
    expect((await audit(table.path)).findings).toEqual([])
  })

  test('is followed when its sphere is respelt with it, or when it takes a new name in the old one’s place', async () => {
    const table = await given(hero('kay'), contest('Fier', 'Blats'))
    const sheet = {
      ratings: { Fier: null, Fire: 17 },
      spheres: { Fier: null, Fire: sphere('Inferno', 'Warm') },
    }
    await table.play(amend(1, { sheet }))
    const { command, line } = await table.view({ type: 'entry.show', entry: 2 })
    expect([command.sides[0].trait, command.sides[0].ability, line.flags]).toEqual(['Fire', 'Inferno', []])
    expect((await audit(table.path)).findings).toEqual([])
  })

  test('is followed from the contest that bought it, and one that is only taken away is not', async () => {
    const buying = { buyAbility: true }
    const table = await given(
      hero('kay'),
      contest('Fier', 'Glwo', buying),
      contest('Fier', 'Glwo'),
      contest('Fier', 'Warm'),
    )
    await table.play(amend(2, sides('Fier', 'Glow', buying)), amend(1, lists('Blats')))
    expect((await table.line(3)).flags).toEqual([])
    expect((await table.line(4)).flags).toEqual(['kay’s Fier has no ability “Warm”.'])
  })
})

const ben = brawler('ben', { traits: { Wits: 2, Avatr: 2 } })
const commandOf = async (table, entry: number) => (await table.view({ type: 'entry.show', entry })).command

describe('an ask of several characters', () => {
  const ask = { type: 'roll.ask', id: 'q', game: 'mage', characters: ['ana', 'ben'], traits: ['Avatr'] }
  const answers = (character: string, count: number) => ({
    type: 'dice.roll',
    asked: 'q',
    character,
    dice: Array(count).fill(7),
  })

  test('follows each one’s own sheet, and takes the new spelling once they all have it', async () => {
    const table = await given(ana, ben, ask, answers('ana', 3), answers('ben', 2))
    const first = await table.entry(renames('Avatr', 'Genius'))
    await expectNamed(table, [4], 'Genius')
    await expectNamed(table, [3, 5], 'Avatr')
    await table.play(renames('Avatr', 'Genius', 2, 2))
    await expectNamed(table, [3, 4, 5], 'Genius')
    expect(await commandOf(table, 3)).not.toHaveProperty('spellings')
    await table.play(undo(first))
    await expectNamed(table, [3, 4], 'Avatr')
    await expectNamed(table, [5], 'Genius')
  })

  test('can still be answered from a seat, and its answers follow when it asks for something else', async () => {
    const table = await given(ana, ben, ask, renames('Avatr', 'Genius'), renames('Genius', 'Daemon'))
    const { entry } = await table.send(answers('ana', 3), 'Priya')
    await expectNamed(table, [entry], 'Daemon')
    await table.play(amend(3, { traits: ['Wits', 'Brawl'] }))
    await expectNamed(table, [entry], 'Wits + Brawl')
  })

  test('stays open to the players, and tells nothing of a secret character’s spelling', async () => {
    const table = await given(ana, { ...ben, secret: true }, ask, answers('ana', 3))
    const seen = async () => [
      (await table.view({ type: 'log.show', audience: 'players' })).lines.map(({ sentence }) => sentence),
      (await table.view({ type: 'entry.show', entry: 3, audience: 'players' })).command?.characters,
    ]
    const before = await seen()
    await table.play(renames('Avatr', 'Genius', 2, 2))
    expect(await seen()).toEqual(before)
    for (const call of [{ type: 'entry.show', entry: 3 }, { type: 'show', id: 'q' }, { type: 'log.show' }])
      expect(JSON.stringify(await table.view({ ...call, audience: 'players' }))).not.toMatch(
        /Genius|\bben\b/i,
      )
  })
})

test.each([
  ['leader', renames('Avatr', 'Genius')],
  ['helper', renames('Avatr', 'Genius', 2, 2)],
])('every roll of a task stands when its %s respells the trait', async (who, respelling) => {
  const table = await given(
    ana,
    ben,
    { type: 'task.begin', id: 't', character: 'ana', label: 'Seek', traits: ['Avatr'], goal: 20 },
    { type: 'task.roll', task: 't', character: 'ben', dice: [7, 7] },
    { type: 'task.roll', task: 't', traits: ['Avatr', 'Brawl'], dice: [7, 7, 7, 7] },
    respelling,
  )
  expect(await table.show('t')).toMatchObject({ progress: 6 })
  await expectNamed(table, [3, 5], who === 'leader' ? 'Genius' : 'Avatr')
  await table.play(amend(3, { traits: ['Wits'] }))
  const { flags, sums } = await table.line(4)
  expect([flags, sums[0].terms]).toEqual([[], [['Wits', 2]]])
})

test('a helper’s roll stands when the task is given to another leader, who then respells the trait', async () => {
  const table = await given(
    ana,
    ben,
    brawler('cy', { traits: { Avatr: 3 } }),
    { type: 'task.begin', id: 't', character: 'ana', label: 'Seek', traits: ['Avatr'], goal: 20 },
    { type: 'task.roll', task: 't', character: 'ben', dice: [7, 7] },
    amend(4, { character: 'cy' }),
    renames('Avatr', 'Genius', 3, 3),
  )
  await expectNamed(table, [4], 'Genius')
  const { standing, flags, sums } = await table.line(5)
  expect([standing, flags, sums[0].terms]).toEqual(['live', [], [['Avatr', 2]]])
})

test('the steps of an attack follow whoever rolls them', async () => {
  const table = await given(
    ana,
    ben,
    shoots({ defender: 'ben', weapon: undefined, pool: 2, dice: [7, 7] }),
    step('defend', { traits: ['Avatr'], dice: [2, 2] }),
    step('damage', { traits: ['Avatr'], dice: [2, 2, 2] }),
    renames('Avatr', 'Genius'),
    renames('Avatr', 'Daemon', 2, 2),
  )
  await expectNamed(table, [4], 'Daemon')
  await expectNamed(table, [5], 'Genius')
})

test('her items’ bonuses, their edits and an imported edit follow, but a bonus to soak stays one', async () => {
  const bonuses = (by: number, on = 'Avatr') => [
    { on, by },
    { on: 'soak', by },
  ]
  const table = await given(
    brawler('ana', { traits: { Avatr: 3, Soak: 1 } }),
    { type: 'item.add', id: 'orb', character: 'ana', kind: 'gear', name: 'Orb', bonuses: bonuses(1) },
    rolls('Avatr', 4),
    { type: 'item.edit', item: 'orb', changes: { bonuses: bonuses(2) } },
    rolls('Avatr', 5),
    { type: 'party.import', from: 'ana.json', edit: [{ character: 'ana', sheet: { traits: { Avatr: 4 } } }] },
    rolls('Avatr', 6),
    renames('Avatr', 'Genius'),
    renames('Soak', 'Hide', 1),
  )
  await expectNamed(table, [3, 5, 7], 'Genius')
  expect((await commandOf(table, 4)).changes.bonuses).toEqual(bonuses(2, 'Genius'))
  expect((await table.show('ana')).sheet.traits).toEqual({ Genius: 4, Hide: 1 })
})

test('a casting under another name is another spell, which takes 2 dice off a rival who knew the first', async () => {
  const spell = { name: 'Cirrus Skiff', circle: 'terrestrial', motes: 3, duration: 'lasting' }
  const table = await given(
    sorcerer('jade'),
    sorcerer('rival', { spells: [spell.name] }),
    { type: 'spell.begin', id: 'skiff', character: 'jade', ...spell, roll: { successes: 3 } },
    {
      type: 'distortion.begin',
      character: 'rival',
      spell: 'skiff',
      goal: 15,
      roll: { dice: Array(6).fill(7) },
    },
    amend(3, { name: 'CIRRUS SKIFF' }),
  )
  expect((await table.line(4)).flags).toEqual([])
  await table.play(amend(3, { name: 'Storm Skiff' }))
  expect((await table.line(4)).flags).toEqual(['This roll takes 4 dice, not 6.'])
})

test('renaming a group of extras lifts the flag from a later one that had its names', async () => {
  const table = await given(guards())
  const inserted = await table.entry({ type: 'entry.insert', before: 1, command: guards({ id: 'early' }) })
  expect((await table.line(1)).flags).toEqual([expect.stringContaining('already called Guard 1')])
  await table.play(amend(inserted, { name: 'Sentry' }))
  expect((await table.line(1)).flags).toEqual([])
})
