import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ana } from '../../support/mages'
import { run } from '../../support/program'
import { expect, test } from '../harness/app'
import { appArguments } from '../harness/hosts'
import { clickMenu } from '../harness/menu'

const title = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())

test(
  'the window is sandboxed, titled after its campaign, and goes nowhere else',
  { tag: '@electron' },
  async ({ app }) => {
    const page = await app.launchWith({ type: 'campaign.set', name: 'Ferry Street' })
    expect(await title(app)).toBe('Ferry Street — Spell Ledger')
    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      (BrowserWindow.getAllWindows()[0].webContents as any).getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    expect(await page.evaluate(() => [typeof (window as any).require, window.open('about:blank')])).toEqual([
      'undefined',
      null,
    ])

    const refused = app.electron.evaluate(
      ({ BrowserWindow }) =>
        new Promise((resolve) =>
          BrowserWindow.getAllWindows()[0].webContents.once('will-navigate', (event) =>
            resolve(event.defaultPrevented),
          ),
        ),
    )
    await page.evaluate(() => void setTimeout(() => location.assign('spell-ledger://app/elsewhere'), 200))
    expect(await refused).toBe(true)
  },
)

test(
  'the menu opens and closes campaigns, and lists the recent ones',
  { tag: '@electron' },
  async ({ app }) => {
    const page = await app.launchWith(ana)
    await clickMenu(app, '&File', 'Close Campaign')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spell Ledger')
    await app.electron.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = (async () => ({ canceled: false, filePaths: [file] })) as any
    }, app.file)
    await clickMenu(app, '&File', 'Open…')
    await expect(page.getByRole('heading', { name: 'Ana', exact: true })).toBeVisible()
    const recent = await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.find((item) => item.label === '&File')
        .submenu.items.find((item) => item.label === 'Open Recent')
        .submenu.items.map((item) => item.label),
    )
    expect(recent).toEqual(['table'])
    await clickMenu(app, '&File', 'New Campaign…')
    await expect(page.getByLabel('Campaign name')).toBeVisible()
  },
)

test(
  'it remembers its size, and a second launch hands its file to the first',
  { tag: '@electron' },
  async ({ app }) => {
    await app.launch()
    await app.electron.evaluate(async ({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      await new Promise((resolve) => window.once('resize', () => resolve(undefined)).setSize(1100, 740))
    })
    await app.quit()
    await app.launch()
    if (!process.env.SCREENSHOTS)
      expect(
        await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()),
      ).toEqual([1100, 740])

    const other = join(app.home, 'The Salt Road.campaign')
    run(['new', other])
    expect(
      spawnSync(app.executablePath, ['--no-sandbox', ...appArguments, other], {
        env: app.env,
        timeout: 60_000,
      }).status,
    ).toBe(0)
    await expect.poll(() => title(app)).toBe('The Salt Road — Spell Ledger')
  },
)
