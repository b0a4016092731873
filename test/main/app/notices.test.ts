import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Application } from '@main/app/application'
import { Library } from '@main/app/library'
import { adjusts, ana } from '../../support/mages'
import { scratchPath } from '../../support/scratch'
import { given } from '../../support/table'

test('the players get a notice only of what they can see', async () => {
  const home = scratchPath('home')
  const application = new Application(new Library(join(home, 'library'), home))
  onTestFinished(() => application.close())
  await application.open((await given(ana)).path)
  let heard = 0
  application.listen('players', () => heard++)
  const noticesOf = async (call: object) => {
    heard = 0
    expect((await application.answer(JSON.stringify(call), { audience: 'storyteller' })).ok).toBe(true)
    return heard
  }
  const edit = { type: 'character.edit', character: 'ana' }
  expect(await noticesOf({ ...adjusts('willpower', -1), secret: true })).toBe(0)
  expect(await noticesOf({ type: 'entry.amend', entry: 2, changes: { by: -2 } })).toBe(0)
  expect(await noticesOf({ ...edit, sheet: { privateNotes: 'A spy' } })).toBe(0)
  expect(await noticesOf({ type: 'entry.reveal', entry: 2 })).toBe(1)
  expect(await noticesOf({ type: 'time.advance', days: 1, secret: true })).toBe(1)
  expect(await noticesOf({ type: 'entry.undo', entry: 2 })).toBe(1)
  expect(await noticesOf({ ...edit, hideNumbers: true })).toBe(1)
  expect(await noticesOf({ ...edit, hideNumbers: false })).toBe(1)
})
