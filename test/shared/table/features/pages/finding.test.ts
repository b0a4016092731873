import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { readLink } from '@shared/table/base/links'
import { mage } from '../../../../support/mages'
import { given, type Table } from '../../../../support/table'
import { ana, edit, night, note, page, players, share } from './binder'

const crane = page('crane', 'Canon Crane', { kind: 'person' })

const mentions = async (table: Table, id: string, more = {}) =>
  (await table.view({ type: 'mentions.show', id, ...more })).mentions
const texts = (found) => found.map(({ excerpt: { before, match, after } }) => `${before}<${match}>${after}`)
const resolved = async (table: Table, name: string, where = {}) =>
  (await table.view({ type: 'links.resolve', names: [name], ...where }))[0]?.id

test.each([
  ['Crane', { target: 'Crane', shown: 'Crane' }],
  ['Crane#His past', { target: 'Crane', heading: 'His past', shown: 'Crane' }],
  [' Crane#His past | the canon', { target: 'Crane', heading: 'His past', shown: 'the canon' }],
  ['Crane\\|he', { target: 'Crane', shown: 'he' }],
  ['#His past', { target: '', heading: 'His past', shown: 'His past' }],
  ['C# minor', { target: 'C# minor', shown: 'C# minor' }],
  ['Room #9', { target: 'Room #9', shown: 'Room #9' }],
])('[[%s]] is read as a link', (inner, link) => expect(readLink(inner)).toEqual(link))

test('mentions are links and whole names, oldest first, each with its night and date', async () => {
  const table = await given(
    ana,
    note('We hear of canon  crane.'),
    crane,
    night('n', 'Low Tide'),
    note('Canon Cranefly is someone else, and so is Canon. Crane.'),
    { type: 'time.advance', days: 3 },
    note('**Ask** [[Canon Crane#Keys|the canon]] for it.'),
    { type: 'night.end', night: 'n' },
    page('vestry', 'The vestry', { text: '# Inside\n- Canon Crane’s coat\n- Dust' }),
    edit('vestry', { privateNotes: 'Locked' }),
  )
  const found = await mentions(table, 'crane')
  expect(texts(found)).toEqual([
    'Note: We hear of <canon crane>.',
    'Note: Ask <the canon> for it.',
    '<Canon Crane>’s coat',
  ])
  expect(found.map(({ when }) => when.text)).toEqual([
    'Before night 1 · Day 0',
    'Night 1 · Day 3',
    'After night 1 · Day 3',
  ])
  expect(found[1].when.night).toMatchObject({ number: 1, title: 'Low Tide' })
  expect(found[2]).toMatchObject({ entry: 9, source: { id: 'vestry', kind: 'page', title: 'The vestry' } })
  expect(await table.view({ type: 'mentions.show', id: 'crane', skip: 1, limit: 1 })).toEqual({
    mentions: [found[1]],
    more: true,
  })

  await table.play({ type: 'entry.undo', entry: 7 }, edit('vestry', { text: 'Dust' }))
  expect(await mentions(table, 'crane')).toHaveLength(1)
})

test('renaming breaks no link, even once another page has the old title', async () => {
  const table = await given(
    ana,
    crane,
    note('[[Canon Crane]] objects.', { id: 'old' }),
    page('a', 'A', { text: '[[Canon Crane]]' }),
  )
  await table.play(edit('crane', { title: 'Bishop Crane' }), note('[[Canon Crane|He]] agrees.'))
  await table.play(page('heir', 'Canon Crane'), edit('a', { text: 'See [[Canon Crane]].' }))
  await table.play(note('[[Canon Crane]] is new here.', { id: 'new' }))
  for (const where of [{ within: 'old' }, { within: 'a' }, { entry: 6 }])
    expect(await resolved(table, 'canon crane', where)).toBe('crane')
  expect(await resolved(table, 'Canon Crane', { within: 'new' })).toBe('heir')
  expect(await resolved(table, 'Canon Crane')).toBe('heir')
  expect((await mentions(table, 'crane')).map(({ entry }) => entry)).toEqual([3, 4, 6])
})

test('a character is linked by a former name, and a page by an alias or a name without letters', async () => {
  const table = await given(ana, page('q', '???', { aliases: ['The voice'] }), note('[[Ana]] hears [[???]].'))
  await table.play({
    type: 'character.edit',
    character: 'ana',
    name: 'Anya',
    sheet: { about: 'Fears the voice.' },
  })
  expect(await resolved(table, 'Ana')).toBe('ana')
  expect(await resolved(table, 'The Voice')).toBe('q')
  expect(texts(await mentions(table, 'q'))).toEqual(['Note: Ana hears <???>.', 'Fears <the voice>.'])
  expect(texts(await mentions(table, 'ana'))).toContain('Note: <Ana> hears ???.')
})

const amend = (entry: number, changes: object) => ({ type: 'entry.amend', entry, changes })
const reveal = (entry: number) => ({ type: 'entry.reveal', entry })

test('amending a title breaks no link, even once another page has the old one', async () => {
  const table = await given(
    ana,
    crane,
    note('[[Canon Crane]] objects.', { id: 'old' }),
    note('Canon Crane left.'),
  )
  await table.play(
    amend(2, { title: 'Canon Crake' }),
    note('[[Canon Crake]]'),
    amend(2, { title: 'Dean Crake' }),
  )
  await table.play(page('heir', 'Canon Crane'), note('[[Canon Crane]] is new here.', { id: 'new' }))
  expect(await resolved(table, 'Canon Crane', { within: 'old' })).toBe('crane')
  expect(await resolved(table, 'Canon Crake')).toBe('crane')
  expect(await resolved(table, 'Canon Crane', { within: 'new' })).toBe('heir')
  expect((await mentions(table, 'crane')).map(({ entry }) => entry)).toEqual([3, 4, 6])
  expect((await audit(table.path)).findings).toEqual([])
})

test('so it is with an alias, a renaming, and a name that the players knew', async () => {
  const rename = { type: 'character.edit', character: 'ana', name: 'Anja' }
  const table = await given(ana, page('q', '???', { aliases: ['The vice'] }), rename)
  await table.play(
    amend(1, { name: 'Anna' }),
    amend(2, { aliases: ['The voice'] }),
    amend(3, { name: 'Anya' }),
  )
  expect(await resolved(table, 'The vice')).toBe('q')
  for (const name of ['Ana', 'Anna', 'Anja', 'Anya'])
    for (const where of [{}, players]) expect(await resolved(table, name, where), name).toBe('ana')
})

test.each([
  ['title', { title: 'The dean' }, { title: 'Canon Crake' }, 'Canon Crane'],
  ['alias', { aliases: ['The dean'] }, { aliases: ['The cannon'] }, 'The canon'],
])(
  'amending a first %s takes no link from the page that has since had it',
  async (_, renamed, amended, name) => {
    const table = await given(ana, page('crane', 'Canon Crane', { aliases: ['The canon', 'Old Crane'] }))
    await table.play(note(`[[${name}]]`, { id: 'old' }), edit('crane', renamed), page('heir', name))
    await table.play(note(`[[${name}]]`, { id: 'new' }), amend(2, amended))
    expect(await resolved(table, name, { within: 'old' })).toBe('crane')
    expect(await resolved(table, name, { within: 'new' })).toBe('heir')
  },
)

test('undoing an amendment takes back the name that it gave, as undoing a renaming does', async () => {
  const table = await given(ana, amend(1, { name: 'Anja' }), amend(1, { name: 'Anya' }))
  await table.play({ type: 'entry.undo', entry: 2 })
  for (const where of [{}, players]) {
    expect(await resolved(table, 'Anja', where)).toBeUndefined()
    expect(await resolved(table, 'Ana', where)).toBe('ana')
  }
  expect((await audit(table.path)).findings).toEqual([])
})

const traitor = mage('bob', 'The traitor')
const toBob = amend(2, { name: 'Bob' })

test.each([
  ['while he was secret', [{ ...traitor, secret: true }, toBob, reveal(2)]],
  ['as he was revealed', [{ ...traitor, secret: true }, amend(2, { name: 'Bob', secret: false })]],
  ['after a slip was made secret', [traitor, amend(2, { secret: true }), toBob, reveal(2)]],
  [
    'in a secret renaming',
    [
      mage('bob', 'Bob'),
      { type: 'character.edit', character: 'bob', name: 'The traitor', secret: true },
      amend(3, { name: 'Robert' }),
      reveal(3),
    ],
  ],
  ['before the page was shared', [page('bob', 'The traitor'), amend(2, { title: 'Bob' }), share('bob')]],
])('a name that was amended %s means nothing to the players', async (_, calls) => {
  const table = await given(ana, ...calls, note('Who is [[The traitor]]?'))
  expect(await resolved(table, 'The traitor')).toBe('bob')
  expect(await resolved(table, 'Bob', players)).toBe('bob')
  expect(await resolved(table, 'The traitor', players)).toBeUndefined()
  expect(texts(await mentions(table, 'bob', players)).join()).not.toMatch(/traitor/)
  expect((await audit(table.path)).findings).toEqual([])
})

test('the players’ mentions come from what they can see', async () => {
  const table = await given(
    ana,
    crane,
    page('p', 'Plot', { text: 'Canon Crane hates Ana.' }),
    note('Canon Crane', { secret: true }),
  )
  expect(texts(await mentions(table, 'ana', players))).toEqual(['<Ana> joins the table.'])
  const refusalOf = (id: string) => table.refusal({ type: 'mentions.show', id, ...players })
  expect((await refusalOf('crane')).message).toBe(
    (await refusalOf('other')).message.replace('other', 'crane'),
  )
  await table.play(share('crane'))
  expect(texts(await mentions(table, 'crane', players))).toEqual(['<Canon Crane> is shared.'])
})

test('a search covers pages, descriptions and private notes, and says when', async () => {
  const table = await given(
    ana,
    page('p', 'The ticket', { text: 'Sold at the café.' }),
    night('n', 'Low Tide'),
  )
  await table.play(
    { type: 'time.advance', days: 2 },
    {
      type: 'character.edit',
      character: 'ana',
      sheet: { about: 'Tall', privateNotes: 'Owes the Cafe money' },
    },
    page('c', 'Café Noir'),
  )
  expect(await table.view({ type: 'search.show', search: 'caf' })).toMatchObject([
    { id: 'c', kind: 'page', when: { text: 'Night 1 · Day 2' } },
    { id: 'ana', isPrivate: true, excerpt: { before: 'Owes the ', match: 'Cafe', after: ' money' } },
    { id: 'p', isPrivate: false, excerpt: { match: 'café' }, when: { text: 'Before night 1 · Day 0' } },
  ])
  const { lines } = await table.view({ type: 'log.show', search: 'caf' })
  expect(lines.map(({ entry, when }) => [entry, when.night?.title])).toEqual([
    [2, undefined],
    [5, 'Low Tide'],
    [6, 'Low Tide'],
  ])
  expect(await table.view({ type: 'search.show', search: 'caf', ...players })).toEqual([])
  expect((await table.view({ type: 'log.show', search: 'owes', ...players })).lines).toEqual([])
  expect(await table.view({ type: 'search.show', search: 'tall', ...players })).toMatchObject([{ id: 'ana' }])
  expect(await table.view({ type: 'search.show', search: 'caf', at: 4 })).toMatchObject([{ id: 'p' }])
  for (const search of ['', '"', 'title: OR *', '{text}'])
    expect(await table.view({ type: 'search.show', search })).toEqual([])
})

test('each row of a pool’s history says when, as corrected', async () => {
  const table = await given(ana, night('n', 'Low Tide'), {
    type: 'pool.adjust',
    character: 'ana',
    pool: 'paradox',
    by: 2,
  })
  await table.play({ type: 'entry.insert', before: 3, command: { type: 'time.advance', days: 4 } })
  const { steps } = await table.view({ type: 'pool.explain', character: 'ana', pool: 'paradox' })
  expect(steps.at(-1).when).toMatchObject({ day: 4, night: { title: 'Low Tide' }, text: 'Night 1 · Day 4' })
})

test('items are found, but the players find none that is secret or a hidden enemy’s', async () => {
  const item = (id: string, character: string, more = {}) => ({
    type: 'item.add',
    id,
    character,
    name: id,
    kind: 'gear',
    text: 'Made of brass',
    ...more,
  })
  const table = await given(
    ana,
    mage('grey', 'Grey'),
    item('Key', 'ana'),
    item('Ring', 'ana', { secret: true }),
    item('Gun', 'grey'),
  )
  const found = async (viewpoint = {}) =>
    (await table.view({ type: 'search.show', search: 'brass', ...viewpoint })).map(({ id }) => id)
  expect(await found()).toEqual(['Gun', 'Ring', 'Key'])
  expect(await found(players)).toEqual(['Gun', 'Key'])
  await table.play({ type: 'character.edit', character: 'grey', hideNumbers: true })
  expect(await found(players)).toEqual(['Key'])
  expect((await table.view({ type: 'log.show', search: 'brass', ...players })).lines).toMatchObject([
    { entry: 3 },
  ])
  expect(await resolved(table, 'Grey', players)).toBe('grey')
  expect(await resolved(table, 'Key')).toBeUndefined()
  await table.play({ type: 'item.remove', item: 'Key' })
  expect(await found()).toEqual(['Gun', 'Ring'])
})
