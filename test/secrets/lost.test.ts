import { expect, test } from 'vitest'
import { given } from '../support/table'

test('undoing a secret does not show the entries that named it', async () => {
  const table = await given(
    { type: 'character.create', id: 'ketta', name: 'Ketta', game: 'mastery' },
    { type: 'damage.take', id: 'bite', character: 'ketta', label: 'Bitten', level: 'hurt', secret: true },
    { type: 'contest.roll', sides: [{ character: 'ketta', base: 17, wounds: ['bite'] }], note: 'The venom' },
    { type: 'entry.undo', entry: 2 },
  )
  expect(await table.line(3)).toMatchObject({ standing: 'live', note: 'The venom' })
  expect(JSON.stringify(await table.view({ type: 'log.show', audience: 'players' }))).not.toMatch(
    /venom|bite/i,
  )
})
