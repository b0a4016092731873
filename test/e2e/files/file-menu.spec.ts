import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ana } from '../../support/mages'
import { run } from '../../support/program'
import { expect, test, type App } from '../harness/app'
import { clickMenu } from '../harness/menu'
import { button, dialog, pool } from '../harness/table'

/** A native dialog cannot be driven, so the next ones give these answers. Each keeps the options that it was shown with. */
function answer(app: App, answers: { save?: string; open?: string; button?: string }) {
  return app.electron.evaluate(({ dialog }, { save, open, button }) => {
    const shown = ((globalThis as any).shown = [])
    const stub =
      (reply) =>
      async (...given) => (shown.push(given.at(-1)), reply(given.at(-1)))
    Object.assign(dialog, {
      showSaveDialog: stub(() => ({ canceled: !save, filePath: save ?? '' })),
      showOpenDialog: stub(() => ({ canceled: !open, filePaths: open ? [open] : [] })),
      showMessageBox: stub(({ buttons = [] }) => ({ response: buttons.indexOf(button) })),
    })
  }, answers)
}

const shown = (app: App) => app.electron.evaluate(() => (globalThis as any).shown)

test(
  'the Save and Open dialogs ask before anything is replaced, and the menu acts only on the window in front',
  { tag: '@electron' },
  async ({ app }) => {
    const page = await app.launchWith(ana)
    const earlier = join(app.home, 'recap.md')
    const save = async (answers) => {
      await answer(app, answers)
      await button(dialog(page), 'Save as a file').click()
      await expect.poll(async () => (await shown(app)).length).toBeGreaterThan(0)
      await expect(button(dialog(page), 'Save as a file')).toBeVisible()
      return readFileSync(earlier, 'utf8')
    }

    await test.step('Export', async () => {
      await button(page, 'Ana’s Willpower down').click()
      await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
      writeFileSync(earlier, 'Last week')
      await clickMenu(app, '&File', 'Export…')
      expect(await save({})).toBe('Last week')
      expect(await shown(app)).toMatchObject([
        { properties: expect.arrayContaining(['showOverwriteConfirmation']) },
      ])
      expect(await save({ save: join(app.home, 'recap'), button: 'Cancel' })).toBe('Last week')
      expect((await shown(app))[1].message).toBe('“recap.md” already exists. Replace it?')
      expect(await save({ save: join(app.home, 'recap'), button: 'Replace' })).toContain('Seal: 2-')
      // On macOS, a key that the page lets by goes to the menu.
      await clickMenu(app, '&Edit', 'Undo')
      await page.keyboard.press('Escape')
    })

    await test.step('Copies and Backups', async () => {
      await clickMenu(app, '&File', 'Copies and Backups…')
      await answer(app, { save: app.file })
      await button(dialog(page), 'Save a copy').click()
      await expect(dialog(page)).toContainText('“table.campaign” already exists')
      await answer(app, { save: join(app.home, 'Spare') })
      await button(dialog(page), 'Save a copy').click()
      await expect(dialog(page)).toContainText('Spare.campaign')
      await page.keyboard.press('Escape')
    })

    await test.step('the players’ window', async () => {
      const players = await app.openPlayersView()
      await clickMenu(app, '&Edit', 'Undo', 'Players’ view')
      await Promise.all([
        players.waitForEvent('close'),
        clickMenu(app, '&File', 'Close Campaign', 'Players’ view'),
      ])
      await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
      expect(run(['verify', app.file]).stdout).toContain('Clean: 2 entries')
      await clickMenu(app, '&Edit', 'Undo')
      await expect(pool(page, 'Ana’s Willpower')).toHaveText('5')
    })

    await test.step('Open', async () => {
      for (const open of [undefined, earlier]) {
        await answer(app, { open })
        await clickMenu(app, '&File', 'Open…')
        await expect.poll(async () => (await shown(app)).length).toBe(open ? 2 : 1)
      }
      expect(await shown(app)).toMatchObject([
        { filters: [{ extensions: ['campaign'] }] },
        { detail: '“recap.md” is not a Spell Ledger campaign.' },
      ])
      await answer(app, { open: join(app.home, 'Spare.campaign') })
      await clickMenu(app, '&File', 'Open…')
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spare')
      await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
      await clickMenu(app, '&File', 'Import…')
      await expect(button(dialog(page), 'Choose a file')).toBeVisible()
    })

    await test.step('Quit, with the file written over', async () => {
      writeFileSync(join(app.home, 'Spare.campaign'), readFileSync(earlier))
      await app.quit()
      const saved = readdirSync(app.home).find((name) => name.startsWith('Spare as on '))
      expect(run(['verify', join(app.home, saved)]).stdout).toContain('Clean: 2 entries')
    })
  },
)
