import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Application } from '@main/app/application'
import { Library } from '@main/app/library'
import { ana } from '../../support/mages'
import { scratchPath } from '../../support/scratch'
import { given } from '../../support/table'
import { holding, notes, soon, standIn } from '../discord/connected'

const keyStore = {
  isAvailable: () => true,
  encrypt: (text: string) => Buffer.from(text).reverse(),
  decrypt: (bytes: Buffer) => bytes.reverse().toString(),
}

async function opened(path: string, home: string, store?: typeof keyStore) {
  const application = new Application(new Library(join(home, 'library'), home), undefined, store)
  onTestFinished(() => application.close())
  await application.open(path)
  const ask = (type: string, fields = {}, audience: any = 'storyteller'): any =>
    application.answer(JSON.stringify({ type, ...fields }), { audience })
  return { application, ask }
}

const filesIn = (home: string) =>
  readdirSync(join(home, 'discord'))
    .map((file) => readFileSync(join(home, 'discord', file), 'latin1'))
    .join()

test('a connection is kept in the key store, and picks up its backlog when the campaign is opened again', async () => {
  const [discord, table, home] = [await standIn(), await given(ana), scratchPath('home')]
  const webhook = `https://discord.com/api${discord.webhookPath}`
  const first = await opened(table.path, home, keyStore)
  expect((await first.ask('discord.connect', { webhook }, 'players')).ok).toBe(false)
  const { view } = await first.ask('discord.connect', { webhook })
  expect(view).toEqual({ mode: 'feed', name: 'Table feed', behind: 0, seats: [], isRemembered: true })
  await first.application.close()
  expect(filesIn(home)).not.toContain('webhook-token')

  await table.play(notes('While it was closed'))
  const second = await opened(table.path, home, keyStore)
  await soon(() => discord.contents).toEqual(holding('While it was closed'))
  await second.ask('discord.disconnect')
  expect(readdirSync(join(home, 'discord')).filter((file) => file.endsWith('.key'))).toEqual([])
})

test('without a key store, the token is written nowhere', async () => {
  const [discord, table, home] = [await standIn(), await given(ana), scratchPath('home')]
  const { application, ask } = await opened(table.path, home)
  const channel = `https://discord.com/channels/1/${discord.channel}`
  const { view } = await ask('discord.connect', { token: `Bot ${discord.token}`, channel })
  expect(view).toMatchObject({ mode: 'bot', name: '#the-table', isRemembered: false })
  await application.close()
  expect(filesIn(home)).not.toContain(discord.token)
})
