import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { foundryEnemy, lotCastingGroup, lotCastingSolar } from '../../support/exalted-files'
import { olderMage, partyCsv } from '../../support/foreign-files'
import { adjusts, ana, beginsWard, rolls } from '../../support/mages'
import { bin, run } from '../../support/program'
import { expect, test } from '../harness/app'
import { button, composer, dialog, goTo, pool, turnTo } from '../harness/table'

function drop(page: Page, name: string, text: string) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, text],
  )
}

const night = [
  { type: 'night.begin', id: 'one', playedOn: '2026-03-14' },
  beginsWard(),
  rolls(7, 4, 10),
  { type: 'night.end', night: 'one' },
]

test(
  'dropped characters are shown before they land, and their differences when they come again',
  { tag: '@both' },
  async ({ app }) => {
    const page = await app.launchWith(ana)
    await drop(page, 'party.csv', partyCsv.replace('Zoë,mage,3', 'Zoë,mage,three'))
    await expect(dialog(page)).toContainText('Row 2, column “arete”')
    await drop(page, 'ines.json', JSON.stringify(olderMage))
    await expect(dialog(page)).toContainText(/Ines.*New.*Arete 3.*Pistol.*Ignored:.*Second Sight/)
    await app.inspect('import-actor')
    await drop(page, 'map.png', 'a picture')
    await expect(dialog(page)).toContainText('Drop a picture on a page in the Binder')
    await expect(button(dialog(page), 'Import')).toHaveCount(0)
    await drop(page, 'ines.json', JSON.stringify(olderMage))
    await button(dialog(page), 'Import').click()
    await expect(pool(page, 'Ines’s Quintessence')).toHaveText('5')

    await drop(page, 'party.csv', 'Name;Game;Quintessence;Paradox\nInes;Mage;9;4\nBen;Mage;;')
    await dialog(page).getByLabel('Paradox now: 2 → 4').uncheck()
    await app.inspect('import')
    await button(dialog(page), 'Import').click()
    await expect(pool(page, 'Ines’s Quintessence')).toHaveText('9')
    await expect(pool(page, 'Ines’s Paradox')).toHaveText('2')

    await drop(page, 'circle.json', JSON.stringify([lotCastingSolar, foundryEnemy, lotCastingGroup]))
    await expect(dialog(page)).toContainText(
      /Heron.*Peripheral now 30.*Daybreak.*in use.*craft XP.*Boars.*Size 2/,
    )
    await app.inspect('import-exalts')
    await button(dialog(page), 'Import').click()
    await expect(pool(page, 'Heron’s Peripheral')).toHaveText('30')
  },
)

test(
  'a recap is previewed, the whole log goes out and comes back, and a backup is restored beside the file',
  { tag: '@both' },
  async ({ app }) => {
    const page = await app.launchWith(ana, ...night, adjusts('quintessence', 7))
    await button(page, 'Export, import and backups').click()
    await expect(dialog(page)).toContainText('At the end of a game night · 5 entries')
    await app.inspect('files')
    await button(dialog(page), 'Export or recap…').click()
    await expect(dialog(page).getByRole('group', { name: 'Preview' })).toContainText(
      /Game night 1.*Ana completes.*Where everyone stands.*Seal: 5-/s,
    )
    await app.inspect('export')
    await dialog(page).getByRole('radio', { name: 'Whole log' }).check()
    await button(dialog(page), 'Save as a file').click()
    await expect(dialog(page)).toContainText('Saved as')
    await page.keyboard.press('Escape')

    await button(page, 'Export, import and backups').click()
    await button(dialog(page), 'Restore').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^table as of/)
    await expect(pool(page, 'Ana’s Quintessence')).toHaveText('0')
    expect(JSON.parse(run(['show', app.file, 'ana', '--json']).stdout)).toMatchObject({ quintessence: 7 })

    await button(page, 'Close this campaign').click()
    await expect(button(page, 'Import…')).toBeVisible()
    await drop(page, 'Back again.jsonl', readFileSync(join(app.home, 'campaigns', 'table.jsonl'), 'utf8'))
    await button(dialog(page), 'Make the campaign').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Back again')
    await expect(pool(page, 'Ana’s Quintessence')).toHaveText('7')
  },
)

test('the window writes while two bots do, and keeps what was typed when its file is moved', async ({
  app,
}) => {
  const page = await app.launchWith(ana)
  const bots = [1, 2].map(() =>
    spawn(process.execPath, [bin, 'api', app.file], { stdio: ['pipe', 'pipe', 'inherit'] }),
  )
  const feed = setInterval(
    () => bots.forEach((bot) => bot.stdin.write(`${JSON.stringify(adjusts('xp', 1))}\n`)),
    20,
  )
  await Promise.all(bots.map((bot) => once(bot.stdout.resume(), 'data')))
  await button(page, 'Ana’s Willpower down').click()
  await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(pool(page, 'Ana’s Willpower')).toHaveText('5')
  clearInterval(feed)
  await Promise.all(bots.map((bot) => (bot.stdin.end(), once(bot, 'close'))))
  expect(run(['verify', app.file]).status).toBe(0)

  renameSync(app.file, `${app.file}.moved`)
  await turnTo(page, 'casts')
  const effect = composer(page).getByLabel('Effect', { exact: true })
  await effect.fill('Ward the door')
  await button(composer(page), 'Begin').click()
  await expect(composer(page).getByRole('alert')).toContainText('was moved or replaced')
  await expect(effect).toHaveValue('Ward the door')
})

test(
  'a crashed page reloads where it was, and a foreign page is not answered',
  { tag: '@electron' },
  async ({ app }) => {
    await goTo(await app.launchWith(ana), 'History')
    await expect(app.page.getByRole('heading', { name: 'History' })).toBeVisible()
    const [foreign, reloaded] = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${app.getAppPath()}/out/preload/preload.cjs` },
      })
      await other.loadURL('spell-ledger://app/')
      const reply = await other.webContents.executeJavaScript(
        `spellLedger.send('{"type":"show"}', 'x').then(JSON.parse)`,
      )
      other.destroy()
      await new Promise((resolve) =>
        webContents.once('did-finish-load', () => resolve(undefined)).forcefullyCrashRenderer(),
      )
      return [reply, webContents.getURL()]
    })
    expect(foreign).toMatchObject({ ok: false })
    expect(reloaded).toContain('#/history')
  },
)

test(
  'if the campaign’s thread dies, the window says so and carries on with nothing lost',
  { tag: '@electron' },
  async ({ app }) => {
    const page = await app.launchWith(ana, adjusts('willpower', -1))
    await turnTo(page, 'casts')
    const effect = composer(page).getByLabel('Effect', { exact: true })
    await effect.fill('Ward the door')
    const told = await app.electron.evaluate(
      ({ dialog, BrowserWindow }) =>
        new Promise((resolve) => {
          dialog.showMessageBox = (async (box) => (resolve(box.detail), { response: 0 })) as any
          // The thread is ended as it is handed the next call.
          const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
          const { postMessage } = prototype
          prototype.postMessage = function () {
            prototype.postMessage = postMessage
            void this.terminate()
          }
          BrowserWindow.getAllWindows()[0].webContents.send('spell-ledger:notice', { kind: 'changed' })
        }),
    )
    expect(told).toContain('Every entry in the ledger is saved.')
    await expect(page.getByText('Spell Ledger is not answering.')).toBeHidden()
    await expect(effect).toHaveValue('Ward the door')
    await button(composer(page), 'Begin').click()
    await expect(page.getByRole('list', { name: 'Ledger' })).toContainText('Ward the door')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
  },
)
