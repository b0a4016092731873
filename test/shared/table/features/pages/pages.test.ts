import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { lineText } from '@shared/table/readers/lines/line-text'
import { asPlayers, detailsOf, exportsOf } from '../../../../secrets/asking'
import { given, type Table } from '../../../../support/table'
import { ana, edit, night, note, page, players, share } from './binder'

const ticket = page('p', 'The ticket', { kind: 'clue', text: 'Row F.', privateNotes: 'Zanzibar forged it.' })

async function allSeen(table: Table) {
  const calls = [
    { type: 'table.show' },
    { type: 'show', id: 'p' },
    { type: 'page.list' },
    { type: 'page.versions', page: 'p' },
    { type: 'log.changes', since: 0 },
    ...['p', 'ana'].map((id) => ({ type: 'mentions.show', id })),
    ...['page.list', 'log.show', 'search.show'].map((type) => ({ type, search: 'row' })),
    ...(await detailsOf(table)),
  ]
  return JSON.stringify([
    await Promise.all(calls.map((call) => asPlayers(table, call))),
    await exportsOf(table),
  ])
}

test('writing takes no row on the Table, has its versions, and can be undone', async () => {
  const table = await given(ana, ticket)
  const entry = await table.entry(edit('p', { text: 'Row G.', privateNotes: null }))
  expect(await table.show('p')).toMatchObject({
    kind: 'clue',
    text: 'Row G.',
    privateNotes: '',
    shared: false,
  })
  expect((await table.view({ type: 'log.show', quiet: false })).lines.map(({ entry }) => entry)).toEqual([1])
  expect((await table.view({ type: 'page.versions', page: 'p' })).map(({ entry }) => entry)).toEqual([3, 2])
  expect((await table.show('p', { at: 2 })).text).toBe('Row F.')
  await table.play({ type: 'entry.undo', entry })
  expect((await table.show('p')).text).toBe('Row F.')
  expect(await table.view({ type: 'page.list', search: 'zanzi' })).toMatchObject([{ id: 'p' }])
})

test('a page is in neither the table’s view nor a checkpoint', async () => {
  const table = await given(ana, ticket, share('p'), edit('p', { text: 'Row G.' }))
  const held = await table.campaign.read('storyteller', {}, ({ world }) => world.current())
  expect(JSON.stringify([held, await table.view({ type: 'table.show' })])).not.toContain('Row')
})

test('nothing of a page reaches the players until it is shared, and then only its title and text', async () => {
  const table = await given(ana, ticket, edit('p', { text: 'Row F, for Ana.', aliases: ['Zanzibar'] }))
  expect(await allSeen(table)).not.toMatch(/ticket|Row F/)
  const entry = await table.entry(share('p'))
  await table.play(edit('p', { title: 'Zanzibar’s', text: 'Row Zanzibar, for Ana.' }))
  expect(await table.show('p')).toMatchObject({ shared: true, editedSinceShared: true })
  expect(await table.show('p', players)).toMatchObject({ title: 'The ticket', text: 'Row F, for Ana.' })
  const { line } = await table.view({ type: 'entry.show', entry, ...players })
  expect(lineText(line)).toBe('The ticket is shared.')
  expect(line.handout).toEqual({ title: 'The ticket', text: 'Row F, for Ana.' })
  expect(await allSeen(table)).not.toMatch(/Zanzibar|clue|editedSinceShared":true/)
  expect(await table.view({ type: 'search.show', search: 'zanzibar', ...players })).toEqual([])
  expect((await table.view({ type: 'log.show', search: 'zanzibar', ...players })).lines).toEqual([])

  await table.play(share('p'))
  expect((await table.show('p')).editedSinceShared).toBe(false)
  expect((await table.show('p', players)).title).toBe('Zanzibar’s')
})

test('a change to what is never shared does not count as an edit since sharing', async () => {
  const table = await given(ticket, share('p'), edit('p', { privateNotes: 'Real.', kind: 'handout' }))
  expect((await table.show('p')).editedSinceShared).toBe(false)
})

test('no correction publishes another version', async () => {
  const table = await given(
    ana,
    page('p', 'The ticket', { text: 'Zanzibar' }),
    edit('p', { text: 'Row F.' }),
    share('p'),
  )
  await table.play({ type: 'entry.undo', entry: 3 })
  await table.play({ type: 'entry.insert', before: 4, command: edit('p', { title: 'Zanzibar' }) })
  await table.play({ type: 'entry.amend', entry: 4, changes: { note: 'Handed over' } })
  expect(await table.show('p', players)).toMatchObject({ title: 'The ticket', text: 'Row F.' })
  expect((await table.show('p')).editedSinceShared).toBe(true)
  expect(await allSeen(table)).not.toContain('Zanzibar')
})

test('a link’s alias keeps a hidden title from the players', async () => {
  const text = 'Ask [[Zanzibar|a friend]], [[Ana|her]] or [[The dock#Zanzibar]] about [[The fog]].'
  const table = await given(ana, page('z', 'Zanzibar'), page('p', 'The ticket', { text }), share('p'))
  expect((await table.show('p', players)).text).toBe(
    'Ask a friend, [[Ana|her]] or The dock about [[The fog]].',
  )
  expect((await table.show('p')).editedSinceShared).toBe(false)
  expect(await table.view({ type: 'links.resolve', names: ['Zanzibar', 'ana'], ...players })).toEqual([
    null,
    { id: 'ana', kind: 'character', title: 'Ana' },
  ])
})

test.each([false, true])(
  'so it does in a note, a description and an entry’s note (a page first: %s)',
  async (isFirst) => {
    const text = 'Row with [[Zanzibar|a friend]] and [[Ana|her]].'
    const seen = 'Row with a friend and [[Ana|her]].'
    const about = (about: string) => ({ type: 'character.edit', character: 'ana', sheet: { about } })
    const table = await given(ana, ...(isFirst ? [page('z', 'Zanzibar')] : []))
    const roll = await table.entry({ type: 'dice.roll', game: 'mage', pool: 3, difficulty: 6, note: text })
    await table.play(note(text, { id: 'n', dueDay: 3 }), about(`${text} Once.`), about(text), {
      ...ana,
      id: 'bo',
      name: 'Bo',
      sheet: { ...ana.sheet, about: text },
    })
    expect(await allSeen(table)).not.toContain('Zanzibar')
    expect((await table.view({ type: 'log.show', search: 'zanzibar', ...players })).lines).toEqual([])
    for (const [viewpoint, expected] of [
      [players, seen],
      [{}, text],
    ] as const) {
      expect((await table.show('n', viewpoint)).text).toBe(expected)
      for (const id of ['ana', 'bo']) expect((await table.show(id, viewpoint)).sheet.about).toBe(expected)
      expect((await table.view({ type: 'entry.show', entry: roll, ...viewpoint })).line.note).toBe(expected)
    }
    expect((await table.pending('open'))[0].title).toBe('Row with a friend and her.')
  },
)

test('withdrawing takes a page back, and undoing the sharing takes its entry too', async () => {
  const table = await given(ana, ticket, share('p'))
  expect((await table.refusal({ type: 'page.remove', page: 'p' })).code).toBe('state')
  expect((await table.view({ type: 'page.withdraw', page: 'p' })).shared).toBe(false)
  expect(await table.view({ type: 'page.list', ...players })).toEqual([])
  expect((await table.refusal({ type: 'show', id: 'p', ...players })).code).toBe('state')
  expect((await table.refusal({ type: 'page.withdraw', page: 'p' })).code).toBe('state')
  await table.play({ type: 'entry.undo', entry: 3 })
  expect(await allSeen(table)).not.toMatch(/ticket|Row F/)
  await table.play({ type: 'page.remove', page: 'p' })
  expect(await table.view({ type: 'page.list' })).toEqual([])
})

const makeSecret = (entry: number) => ({ type: 'entry.amend', entry, changes: { secret: true } })
const [withdraw, remove] = ['page.withdraw', 'page.remove'].map((type) => ({ type, page: 'p' }))

/** The page and the list must agree with each other, and with what the players are given. */
async function sharingAt(table: Table) {
  const { shared, editedSinceShared, inSecret, sharedCopy } = await table.show('p')
  const [row] = await table.view({ type: 'page.list' })
  expect([row.shared, row.editedSinceShared, row.inSecret]).toEqual([shared, editedSinceShared, inSecret])
  const { view: theirs } = await table.send({ type: 'show', id: 'p', ...players })
  expect([shared, sharedCopy?.text]).toEqual([!!theirs, theirs?.text])
  expect(theirs?.inSecret).toBeUndefined()
  return { shared, editedSinceShared, inSecret }
}

test('a page whose sharing is secret is not said to be with the players', async () => {
  const table = await given(ana, ticket, share('p'), makeSecret(3))
  expect(await sharingAt(table)).toEqual({ shared: false, editedSinceShared: false, inSecret: 'shared' })
  expect(await table.view(edit('p', { privateNotes: 'Later' }))).toMatchObject({ shared: false })
  await table.play({ type: 'entry.reveal', entry: 3 })
  expect(await sharingAt(table)).toEqual({ shared: true, editedSinceShared: false })
})

test('after a second sharing in secret, the players are said to have the first', async () => {
  const table = await given(ana, ticket, share('p'), edit('p', { text: 'Row G' }), share('p'), makeSecret(5))
  expect(await sharingAt(table)).toEqual({ shared: true, editedSinceShared: true, inSecret: 'shared' })
  expect(await table.view(share('p'))).toMatchObject({ shared: true, editedSinceShared: false })
  expect(await sharingAt(table)).toEqual({ shared: true, editedSinceShared: false })
})

test('a page that was withdrawn in secret is still theirs, until it is withdrawn openly', async () => {
  const table = await given(ana, ticket, share('p'), withdraw, makeSecret(4))
  expect(await sharingAt(table)).toEqual({ shared: true, editedSinceShared: false, inSecret: 'withdrawn' })
  expect((await table.refusal(remove)).message).toMatch(/Withdraw it first/)
  const { entry } = await table.view({ type: 'quick.read', line: `withdraw ${ticket.title}` })
  expect(await table.view(entry.call)).toMatchObject({ shared: false })
  expect(await sharingAt(table)).toEqual({ shared: false, editedSinceShared: false })
  await table.play(remove, { type: 'entry.reveal', entry: 4 })
  expect((await audit(table.path)).findings).toEqual([])
})

test('a seat can write, share and start nothing', async () => {
  const table = await given(ana, ticket, share('p'))
  for (const call of [page('q', 'Mine'), edit('p', {}), share('p'), { type: 'page.withdraw', page: 'p' }])
    expect((await table.send(call, 'Priya')).error.code).toBe('seat')
})

const grey = {
  type: 'character.create',
  id: 'grey',
  name: 'Agent Grey',
  game: 'mage',
  npc: true,
  offStage: true,
}
const guards = { id: 'guard', name: 'Guard', count: 2, game: 'mage', defaultPool: 5 }
const dock = page('p', 'The dock', {
  kind: 'scene',
  text: 'Row Zanzibar',
  cast: { characters: ['grey'], extras: [guards] },
})
const start = { type: 'scene.end', page: 'p' }
const inPlay = async (table: Table, viewpoint = {}) =>
  (await table.view({ type: 'table.show', ...viewpoint })).characters
    .filter((one) => !one.retired)
    .map(({ name }) => name)

test('a prepared scene ends the running one, names the next and brings on its cast', async () => {
  const table = await given(ana, grey, dock, night('n', 'Low Tide'), {
    type: 'extras.add',
    ...guards,
    id: 'old',
  })
  const entry = await table.entry(start)
  for (const viewpoint of [{}, players]) {
    expect(await table.show(undefined, viewpoint)).toMatchObject({ scene: 2, sceneName: 'The dock' })
    expect(await inPlay(table, viewpoint)).toEqual(['Ana', 'Agent Grey', 'Guard 1', 'Guard 2'])
    expect((await table.show('grey', viewpoint)).offStage).toBe(false)
    expect((await table.show('guard-1', viewpoint)).group).toMatchObject({ name: 'Guard' })
  }
  expect(lineText(await table.line(entry))).toContain('The dock (Scene 2; Brings on Agent Grey and Guard ×2)')
  expect(lineText((await table.view({ type: 'entry.show', entry, ...players })).line)).toBe(
    'The dock (Scene 2)',
  )
  expect((await table.view({ type: 'table.show' })).page).toEqual({ id: 'p', title: 'The dock' })
  expect((await table.view({ type: 'page.list' }))[0].played).toEqual({ night: 1 })
  expect(await allSeen(table)).not.toMatch(/Zanzibar|defaultPool|"page":/)

  await table.play({ type: 'scene.end', characters: ['ana'] })
  expect((await table.view({ type: 'table.show' })).page).toBeDefined()
  await table.play({ type: 'scene.end' })
  expect((await table.view({ type: 'table.show' })).page).toBeUndefined()
  expect(await inPlay(table, players)).toEqual(['Ana', 'Agent Grey'])
})

test('a scene can be started again, after an undo or not', async () => {
  const table = await given(grey, dock)
  await table.play({ type: 'entry.undo', entry: await table.entry(start) }, start, {
    ...start,
    next: 'Again',
  })
  expect(await inPlay(table)).toEqual(['Agent Grey', 'Guard 1', 'Guard 2'])
  expect((await table.show()).sceneName).toBe('Again')
})

test('a started scene keeps its name and cast when the page is corrected', async () => {
  const table = await given(grey, dock, start, page('q', 'The roof'))
  await table.play({ type: 'entry.amend', entry: 2, changes: { title: 'Zanzibar', cast: { extras: [] } } })
  expect((await table.show()).sceneName).toBe('The dock')
  expect(await inPlay(table)).toHaveLength(3)
  expect((await table.refusal({ type: 'entry.amend', entry: 3, changes: { page: 'q' } })).code).toBe('input')
})

test('a secret member of the cast stays secret, and a secret start is a nameless scene', async () => {
  const table = await given(ana, { ...grey, name: 'Zanzibar', secret: true }, dock, start)
  expect((await table.show('grey')).offStage).toBe(false)
  expect((await table.show(undefined, players)).sceneName).toBe('The dock')
  await table.play({ ...start, secret: true, next: 'Zanzibar' })
  expect(await table.show(undefined, players)).toMatchObject({ scene: 3, sceneName: null })
  expect(await allSeen(table)).not.toContain('Zanzibar')
})

test('a cast names characters that exist, and outlives one that is undone', async () => {
  const table = await given(grey, dock, note('Later'))
  expect((await table.refusal(edit('p', { cast: { characters: ['nobody'] } }))).code).toBe('state')
  await table.play({ type: 'character.retire', character: 'grey' })
  expect((await table.refusal(start)).code).toBe('rule')
  await table.play({ type: 'entry.undo', entry: 1 }, start)
  expect(await inPlay(table)).toEqual(['Guard 1', 'Guard 2'])
})
