import { join } from 'node:path'
import { ana } from '../support/mages'
import { expect, test } from './harness/app'
import { button, dialog, goTo, pool } from './harness/table'

test(
  'the packaged app writes and audits a campaign with nothing but its own files',
  { tag: '@electron' },
  async ({ app }) => {
    // Without its fuse, this would turn the app into a plain Node.
    Object.assign(app.env, { ELECTRON_RUN_AS_NODE: '1' })
    const page = await app.launchWith(ana)
    await page.keyboard.press('Control+k')
    await page.getByRole('combobox', { name: 'Find or do anything' }).fill('ana wp -1')
    await page.keyboard.press('Enter')
    await expect(pool(page, 'Ana’s Willpower')).toHaveText('4')
    await goTo(page, 'History')
    await button(page, 'Audit').click()
    await button(dialog(page), 'Run the audit').click()
    await expect(dialog(page)).toContainText('Clean: 2 entries')

    // The checkout's node_modules lies above the build, and would hide a module that was left out.
    const { resources, folder, addons } = await app.electron.evaluate(({ app }) => ({
      resources: process.resourcesPath,
      folder: app.getAppPath(),
      addons: (process.report.getReport() as any).sharedObjects.filter((path) => path.endsWith('.node')),
    }))
    expect(folder).toBe(join(resources, 'app.asar'))
    expect(addons).toEqual([expect.stringContaining(join(resources, 'app.asar.unpacked'))])
  },
)
