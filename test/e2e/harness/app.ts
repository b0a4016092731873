import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  _electron,
  test as base,
  chromium,
  expect,
  type Browser,
  type ElectronApplication,
  type Page,
} from '@playwright/test'
import { bin, run, script } from '../../support/program'
import { violations } from './axe'
import { appArguments, hosts } from './hosts'

export const quiet = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** What `new` writes, kept to spare each story a start of the program. */
let emptyCampaign: Buffer

/** The built app in one of its two hosts, with a home folder of its own. */
export class App {
  page: Page
  /** Only in the Electron project. */
  electron?: ElectronApplication
  readonly home = mkdtempSync(join(tmpdir(), 'spell-ledger-e2e-'))
  readonly file = join(this.home, 'table.campaign')
  readonly env = { ...process.env, SPELL_LEDGER_HOME: this.home }
  readonly errors: string[] = []
  /** Only in the Chromium project. The pages stay open. */
  stopServer?: () => Promise<unknown>
  private stop?: () => Promise<unknown>

  constructor(
    readonly executablePath: string,
    /** Only in the Chromium project. */
    private readonly browser?: Browser,
  ) {}

  /** Without a file, it opens at the Start screen. */
  async launch(file?: string) {
    this.page = await (this.browser ? this.launchBrowser(file) : this.launchWindow(file))
    this.page.setDefaultTimeout(20_000)
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on(
      'console',
      (message) =>
        message.type() === 'error' && !message.text().includes('net::') && this.errors.push(message.text()),
    )
    await this.page.locator('h1').waitFor()
    return this.page
  }

  /** Opens a campaign in which a script has played these calls. */
  async launchWith(...calls: object[]) {
    this.found(...calls)
    return this.launch(this.file)
  }

  /** Makes the campaign, and plays these calls into it. */
  found(...calls: object[]) {
    if (emptyCampaign) writeFileSync(this.file, emptyCampaign)
    else run(['new', this.file])
    emptyCampaign ??= readFileSync(this.file)
    this.script(...calls)
  }

  /** Plays calls from another process, as a bot would. */
  script(...calls: object[]) {
    const replies = script(this.file, ...calls)
    expect(replies.filter((reply) => !reply.ok)).toEqual([])
    return replies
  }

  /** Presses the button for the players' view, and returns its page. */
  async openPlayersView() {
    const opening = this.electron
      ? this.electron.waitForEvent('window')
      : this.page.context().waitForEvent('page')
    await this.page.getByRole('button', { name: 'Open the players’ view' }).click()
    const players = await opening
    await players.getByRole('button', { name: 'The whole ledger' }).waitFor()
    await this.page.bringToFront()
    return players
  }

  async quit() {
    await this.stop?.()
    this.stop = undefined
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height })
  }

  /** Holds the screen against axe in both themes. With SCREENSHOTS set to a folder, it also saves a picture of each. */
  async inspect(name: string, page = this.page) {
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme })
      const faults = await violations(page, colorScheme === 'dark' ? 'colours' : 'all')
      const folder = process.env.SCREENSHOTS
      if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), caret: 'hide' })
      expect(faults, `${name}, ${colorScheme}`).toEqual([])
    }
  }

  private async launchWindow(file?: string) {
    const electron = await _electron.launch({
      executablePath: this.executablePath,
      args: [...appArguments, ...(file ? [file] : [])],
      env: this.env,
    })
    this.electron = electron
    this.stop = () => electron.close()
    // Native dialogs cannot be driven, so the suggested path is taken.
    await electron.evaluate(({ dialog }) => {
      dialog.showSaveDialog = (async (_, { defaultPath }) => ({
        canceled: false,
        filePath: defaultPath,
      })) as any
    })
    const page = await electron.firstWindow()
    if (process.env.SCREENSHOTS) await page.setViewportSize({ width: 1360, height: 850 })
    return page
  }

  private async launchBrowser(file?: string) {
    const server = spawn(process.execPath, [bin, 'serve', ...(file ? [file] : []), '--no-open'], {
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const [[url], page] = await Promise.all([
      once(server.stdout, 'data'),
      this.browser
        .newContext({ viewport: { width: 1360, height: 850 } })
        .then((context) => context.newPage()),
    ])
    this.stopServer = async () => server.kill() && once(server, 'exit')
    this.stop = () => page.context().close().then(this.stopServer)
    await page.goto(String(url).trim())
    return page
  }
}

export const test = base.extend<{ app: App }, { sharedBrowser?: Browser }>({
  // One Chromium serves all of a worker's stories, each in a context of its own.
  sharedBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const host = hosts[project.name]
      if (project.name !== 'chromium' || 'missing' in host) return use(undefined)
      const browser = await chromium.launch({ executablePath: host.path, args: quiet })
      await use(browser)
      await browser.close()
    },
    { scope: 'worker' },
  ],
  app: async ({ sharedBrowser }, use, { project }) => {
    const host = hosts[project.name]
    if ('missing' in host) return base.skip(true, host.missing)
    const app = new App(host.path, sharedBrowser)
    await use(app)
    await app.quit()
    rmSync(app.home, { recursive: true, force: true })
    expect(app.errors).toEqual([])
  },
})

export { expect }
