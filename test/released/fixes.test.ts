import { expect, onTestFinished, test, vi } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { rebuildProjections } from '@main/store/upgrading'
import { registry } from '@shared/contract'
import { ana, beginsWard, mage } from '../support/mages'
import { guards, takes } from '../support/fighters'
import { given, reopen, type Table } from '../support/table'

/** A campaign whose entries were all made under an earlier rules revision. */
async function playedUnder(revision: number, ...calls: object[]) {
  const earlier = vi.spyOn(registry.rulebook, 'revision', 'get').mockReturnValue(revision)
  onTestFinished(() => earlier.mockRestore())
  const table = await given(...calls)
  earlier.mockRestore()
  return table
}

const jade = {
  type: 'character.create',
  id: 'jade',
  name: 'Jade',
  game: 'exalted',
  sheet: { intelligence: 3, occult: 3 },
}
const extraTime = { working: 'w', kind: 'extra-time' }
const monthly = {
  type: 'working.begin',
  id: 'w',
  character: 'jade',
  intention: 'A spring',
  circle: 'terrestrial',
  ambition: 3,
  finesse: 1,
  means: [{ kind: 'extra-time', rolls: 1 }],
}
const after = (days: number) => [jade, monthly, { type: 'time.advance', days }]
const loses = { type: 'working.loseMeans', ...extraTime }
const works = { type: 'working.roll', working: 'w', successes: 2 }
const dueDay = async (table: Table) => (await table.show('w')).dueDay

test.each([
  [3, 7, 14],
  [27, 27, 34],
  [40, 28, 35],
])(
  'a month’s interval that is cut to a week on day %i falls due on day %i, and the next on %i',
  async (day, due, next) => {
    const table = await given(...after(day), loses)
    expect(await dueDay(table)).toBe(due)
    await table.play(works)
    expect(await dueDay(table)).toBe(next)
  },
)

test('Extra Time that is found again gives back the month that was running', async () => {
  expect(await dueDay(await given(...after(20), loses, { type: 'working.addMeans', ...extraTime }))).toBe(28)
})

test('rolls that revision 1 granted for time already spent are kept, through a correction and the audit', async () => {
  const table = await playedUnder(1, ...after(27), loses, works, works, works)
  const corrected = await table.play({ type: 'entry.amend', entry: 1, changes: { name: 'Jade Reed' } })
  expect(corrected.knockOn).toEqual([])
  expect(await table.show()).toMatchObject({ day: 27 })
  expect(await table.show('w')).toMatchObject({ rollsMade: 3, dueDay: 28 })
  expect((await audit(table.path)).findings).toEqual([])
})

test('the fix applies to a working that began under revision 1', async () => {
  const table = await playedUnder(1, ...after(27))
  await table.play(loses)
  expect(await dueDay(table)).toBe(27)
})

test('what revision 2 made of a rerolled 10, and of a working by someone who is down, is kept', async () => {
  const rerolls = {
    type: 'dice.roll',
    id: 'leap',
    game: 'exalted',
    pool: 1,
    reroll: [10],
    dice: [7],
    rerolled: { dice: [10] },
  }
  const falls = { type: 'health.harm', character: 'jade', kind: 'aggravated', levels: 7 }
  const table = await playedUnder(2, jade, monthly, rerolls, falls, works)
  const planned = await table.play({
    type: 'entry.amend',
    entry: 2,
    changes: { each: { bonusSuccesses: 3 } },
  })
  expect(planned.knockOn).toEqual([])
  expect(await table.show('leap')).toMatchObject({ successes: 1 })
  expect((await audit(table.path)).findings).toEqual([])
})

const night = [
  ana,
  mage('bo', 'Bo'),
  { type: 'night.begin', id: 'n', playedOn: '2026-03-14', present: ['ana', 'bo'] },
]
const nightEnds = { type: 'night.end', night: 'n' }
const awards = (characters: string[], more = {}) => ({ type: 'xp.award', characters, amount: 1, ...more })
const owedXp = async (table: Table) => (await table.pending('owed')).map(({ detail }) => detail)

test.each([
  ['a bonus during play', [awards(['ana']), nightEnds], ['Ana and Bo']],
  ['an award to nobody during play', [awards([]), nightEnds], ['Ana and Bo']],
  ['the night’s own award to one', [awards(['ana'], { forNight: true }), nightEnds], ['Bo']],
  ['a later award to one', [nightEnds, awards(['bo'])], ['Ana']],
  ['a later award to each', [nightEnds, awards(['bo']), awards(['ana'])], []],
  ['a later award to nobody', [nightEnds, awards([])], []],
])('who is owed the night’s XP after %s', async (_, calls, owed) => {
  expect(await owedXp(await given(...night, ...calls))).toEqual(owed)
})

test('under revision 1 any award settled the night’s XP, and still does', async () => {
  const table = await playedUnder(1, ...night, awards(['ana']), nightEnds)
  expect(await owedXp(table)).toEqual([])
  expect((await audit(table.path)).findings).toEqual([])
})

/** Three successes where two were needed, two of them unwoven, and then one resisted. */
const wornDown = [
  ana,
  mage('bo', 'Bo'),
  beginsWard({ duration: 1, roll: { dice: [8, 8, 8] } }),
  { type: 'effect.unweave', cast: 'ward', character: 'bo', dice: [9, 9, 2] },
  { type: 'cast.resist', cast: 'ward', successes: 1 },
]

test('an effect whose remaining successes are all unwoven ends', async () => {
  expect(await (await given(...wornDown)).show('ward')).toMatchObject({ successes: 2, lasting: 'unwoven' })
})

test('such an effect that revision 1 left running is kept', async () => {
  const table = await playedUnder(1, ...wornDown)
  expect(await table.show('ward')).toMatchObject({ lasting: 'running' })
  expect((await audit(table.path)).findings).toEqual([])
})

test('extras of revision 2 keep their names, and the initiative that a hurt one rolled', async () => {
  const order = [{ character: 'guard-1', also: ['guard-2'], die: 4 }]
  const begins = { type: 'fight.begin', id: 'f', order }
  const table = await playedUnder(2, guards(), guards({ id: 'more' }), takes('guard-1', 4, 'lethal'), begins)
  expect((await table.show('more-1')).name).toBe('Guard 1')
  expect((await table.show('f')).order).toMatchObject([{ initiative: 7 }, { initiative: 7 }])
  expect((await audit(table.path)).findings).toEqual([])
})

test('an earlier release’s summoning owes no binding, and its Ability stands as a Means', async () => {
  const table = await playedUnder(
    2,
    jade,
    { type: 'spell.begin', character: 'jade', name: 'Summon Elemental', motes: 0 },
    { ...monthly, means: [{ kind: 'ability', label: 'Occult' }] },
  )
  await table.play({ type: 'entry.amend', entry: 1, changes: { sheet: { intelligence: 4 } } })
  expect(await table.pending('owed')).toEqual([])
})

test('the changes to a counter from before they recorded it follow its amended name, and can be retried', async () => {
  const unrecording = ['pool.define', 'pool.adjust'].map((name) => {
    const type = registry.rulebook.command(name)
    const { decide } = type
    const meant = { value: (_command, _field, now) => now() }
    return vi
      .spyOn(type, 'decide')
      .mockImplementation((decision, command) => decide(Object.create(decision, { meant }), command))
  })
  const spends = { type: 'pool.adjust', character: 'ana', pool: 'Tas', by: -1, key: 'first' }
  const table = await playedUnder(
    2,
    ana,
    { type: 'pool.define', character: 'ana', pool: 'Tas', start: 4 },
    spends,
  )
  for (const spy of unrecording) spy.mockRestore()
  // As any upgrade does.
  const { connection } = table.campaign.store
  await connection.write(() => rebuildProjections(connection))
  const reopened = await reopen(table.path)
  expect(await reopened.entry(spends)).toBe(3)
  await reopened.play({ type: 'entry.amend', entry: 2, changes: { pool: 'Tass' } })
  const held = async () => (await reopened.show('ana')).gauges.find(({ name }) => name === 'Tass').value
  expect(await held()).toBe(3)
  await reopened.play({ type: 'entry.amend', entry: 3, changes: { by: -2 } })
  expect(await held()).toBe(2)
  expect((await reopened.refusal({ ...spends, key: 'second' })).field).toBe('pool')
  expect((await audit(table.path)).findings).toEqual([])
})
