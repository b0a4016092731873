import { copyFileSync, writeFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { describe, expect, test, vi } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { exportJsonl } from '@main/exchange/jsonl/jsonl-export'
import { importJsonl } from '@main/exchange/jsonl/jsonl-import'
import { registry } from '@shared/contract'
import { seenBy } from '../support/copies'
import { brawler, fightOf } from '../support/fighters'
import { adjusts, ana, mage } from '../support/mages'
import { hero } from '../support/moves/mastery'
import { scratchPath } from '../support/scratch'
import { given, reopen } from '../support/table'

const { rulebook } = registry
const asPlayers = { audience: 'players' }
const seenEntries = async (table) =>
  (await table.view({ type: 'log.show', ...asPlayers })).lines.map(({ entry }) => entry).sort()

test('a first-release campaign in which an open mage unweaves a secret effect opens, and its export imports', async () => {
  const heard = vi.spyOn(rulebook, 'onPlayersFault')
  const [path, exported, imported] = [scratchPath(), scratchPath('log.jsonl'), scratchPath()]
  copyFileSync('test/fixtures/campaigns/secret-unweave.campaign', path)
  writeFileSync(exported, await text(exportJsonl(path)))
  await importJsonl(exported, imported)
  for (const table of [await reopen(path), await reopen(imported)]) {
    // One success, a 9 at difficulty 8, against the effect's two.
    expect((await table.line(4)).outcome.text).toBe('1 of 2')
    expect(await seenBy(table, 'players')).not.toContain('Hush')
    await table.play(adjusts('xp', 1))
    expect((await audit(table.path)).findings).toEqual([])
  }
  expect(heard).not.toHaveBeenCalled()
})

test('a split action is recorded after a fight that only the players still have', async () => {
  const table = await given(brawler('ana'), fightOf({ ana: 9 }), {
    type: 'fight.end',
    fight: 'f',
    secret: true,
  })
  const shot = {
    type: 'dice.roll',
    game: 'mage',
    character: 'ana',
    traits: ['Dexterity', 'Firearms'],
    useDice: 2,
  }
  expect(await seenEntries(table)).not.toContain(3)
  const entry = await table.entry(shot)
  expect(await seenEntries(await reopen(table.path))).toContain(entry)
  expect((await audit(table.path)).findings).toEqual([])
})

describe('a fault in working out the players’ view', () => {
  const fail = () => {
    throw new TypeError('Broken')
  }

  test('leaves the entry standing for the Storyteller, and gives the players none of it', async () => {
    const table = await given(ana, mage('spy', 'Spy'), { ...adjusts('xp', 1), secret: true })
    vi.spyOn(rulebook.events.get('pool.changed').players, 'shown').mockImplementation(fail)
    const entry = await table.entry(adjusts('xp', 2))
    expect(await table.line(entry)).toMatchObject({ standing: 'live', secret: true })
    expect((await table.show('ana')).xp).toBe(3)
    expect((await table.show('ana', asPlayers)).xp).toBe(0)
    expect(await seenEntries(await reopen(table.path))).toEqual([1, 2])
  })

  test('still lets the days pass for the players', async () => {
    const table = await given(ana, { ...adjusts('xp', 1), secret: true })
    const { players } = rulebook.command('time.advance')
    players.hear = fail
    await table.play({ type: 'time.advance', days: 3 }).finally(() => (players.hear = 'whole'))
    expect((await table.show(undefined, asPlayers)).day).toBe(3)
  })

  test('in wording their line costs them that line alone', async () => {
    const table = await given(ana, { ...mage('spy', 'Spy'), secret: true })
    const award = rulebook.command('xp.award')
    const { tell } = award
    vi.spyOn(award, 'tell').mockImplementation((command, telling) =>
      telling.after.any('spy') ? tell(command, telling) : fail(),
    )
    await table.play({ type: 'xp.award', characters: ['ana', 'spy'], amount: 2 }, adjusts('xp', 1))
    expect(await seenEntries(table)).toEqual([1, 4])
  })

  test('is not passed over when it is the disk’s', async () => {
    const table = await given(ana, { ...adjusts('xp', 1), secret: true })
    vi.spyOn(rulebook.events.get('pool.changed').players, 'shown').mockImplementationOnce(() => {
      throw Object.assign(new Error('The disk is busy'), { code: 'EBUSY' })
    })
    expect((await table.refusal(adjusts('xp', 2))).code).toBe('storage')
  })
})

describe('a contest that the players get in part', () => {
  const side = { character: 'ketta', trait: 'Fire', ability: 'Blaze', buyAbility: true, die: 5 }
  const played = { virtueName: 'Rash', playVirtue: true, virtueStory: 'Leaps.', items: ['Hoop'] }

  test('words no missing value, and keeps its outcome', async () => {
    const table = await given(
      hero('ketta', 'Ketta'),
      { type: 'damage.take', id: 'bite', character: 'ketta', label: 'Bitten', level: 'hurt', secret: true },
      { type: 'contest.roll', label: 'The ford', sides: [{ ...side, ...played, wounds: ['bite'] }] },
      { type: 'entry.undo', entry: 2 },
    )
    const seen = await seenBy(table, 'players')
    expect(seen).toContain('"outcome"')
    expect(seen).toContain('Buys Blaze')
    expect(seen).not.toMatch(/undefined|Bitten|ford/)
  })

  test('against a secret foe still changes her sheet', async () => {
    const table = await given(
      hero('ketta', 'Ketta'),
      { ...hero('foe', 'Foe'), secret: true },
      {
        type: 'contest.roll',
        sides: [
          { ...side, ...played },
          { character: 'foe', trait: 'Hunter' },
        ],
      },
    )
    const { sheet } = await table.show('ketta', asPlayers)
    expect(sheet.spheres.Fire.abilities).toEqual(['Kindle', 'Blaze'])
    expect(sheet.items.Hoop).toBeUndefined()
    expect(sheet.virtues.Rash.onTable).toBe(true)
  })
})

test('a secret enemy’s blow is applied in the open, and only its cause is withheld', async () => {
  const table = await given(
    ana,
    { ...mage('foe', 'Grey'), npc: true, secret: true },
    {
      type: 'dice.roll',
      game: 'mage',
      character: 'foe',
      kind: 'damage',
      label: 'Knife',
      pool: 2,
      dice: [9, 9],
    },
  )
  const [{ secret, actions }] = await table.pending('owed')
  const call = { ...actions[0].call, character: 'ana' }
  expect([secret, call.secret]).toEqual([true, undefined])
  expect(await table.view({ type: 'secrecy.plan', command: call })).toEqual({ isSecret: false })
  await table.play(call)
  expect((await table.show('ana', asPlayers)).health.lethal).toBe(2)
  expect(await seenBy(table, 'players')).toContain('takes 2 lethal')
  expect(await seenBy(table, 'players')).not.toMatch(/Grey|Knife/)
})
