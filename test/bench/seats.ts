import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Browser } from '@playwright/test'
import { range } from 'es-toolkit'
import { hosts } from '../e2e/harness/hosts'
import { bin, script } from '../support/program'
import { middle, ms, report, times } from './measure'
import { painted } from './painted'
import { runProbe } from './window'

const seats = 12
const taps = 22
/** Each of twelve players rolls this often, which is two entries a second between them. */
const rollMilliseconds = 6000

function seatPlayers(path: string) {
  const sheet = { arete: 3, willpower: 5, spheres: { forces: 2 }, rolls: [{ name: 'Dodge', pool: 5 }] }
  const players = range(seats).map((n) => ({
    type: 'character.create',
    id: `seated-${n}`,
    name: `Seated ${n}`,
    game: 'mage',
    sheet: { ...sheet, player: `Bench ${n}` },
  }))
  script(path, ...players)
}

async function phoneAt(browser: Browser, url: string) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  })
  const page = await context.newPage()
  const session = await context.newCDPSession(page)
  const sent = { bytes: 0 }
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (sent.bytes += encodedDataLength))
  await session.send('Network.enable')
  await page.goto(url)
  return {
    page,
    sent,
    tab: (name: string) => page.getByRole('navigation').getByRole('button', { name }).tap(),
  }
}

/** Two real pages on loopback: the bytes of one's first load, and the time from each of its taps to the other's paint. */
async function twoPhones(browser: Browser, path: string, home: string) {
  const server = spawn(process.execPath, [bin, 'serve', path, '--no-open', '--seats', '127.0.0.1'], {
    env: { ...process.env, SPELL_LEDGER_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  try {
    const urls = []
    for await (const line of createInterface(server.stdout))
      if (line.startsWith('Bench ') && urls.push(line.split('\t')[1]) === 2) break
    const roller = await phoneAt(browser, urls[0])
    // Between them the three tabs call for every font.
    for (const name of ['Cast', 'Table', 'Me']) await roller.tab(name)
    await sleep(1000)
    const { bytes } = roller.sent

    const watcher = await phoneAt(browser, urls[1])
    await watcher.tab('Table')
    const newest = '.newest .number'
    const taken = []
    while (taken.length < taps) {
      await roller.tab('Me')
      await roller.page.getByRole('button', { name: 'Dodge' }).tap()
      await sleep(600)
      const old = JSON.stringify(await watcher.page.locator(newest).textContent())
      await watcher.page.evaluate(
        `void (window.at = (${painted})('${newest}', ${old}).then(() => Date.now()))`,
      )
      await roller.page.evaluate(
        `addEventListener('touchend', () => (window.at = Date.now()), { once: true })`,
      )
      await roller.page.getByRole('dialog').getByRole('button', { name: 'Roll', exact: true }).tap()
      taken.push((await watcher.page.evaluate<number>('at')) - (await roller.page.evaluate<number>('at')))
    }
    await Promise.all([roller, watcher].map(({ page }) => page.context().close()))
    return { bytes, wait: middle(taken) }
  } finally {
    server.kill()
    await once(server, 'exit')
  }
}

/** Asks what a phone's page asks after each notice, and rolls now and then, until the seats close. */
async function playSeat(link: string, n: number) {
  const url = new URL(link)
  const closed = new AbortController()
  const call = async (fields: object) => {
    const response = await fetch(new URL('/call', url), {
      method: 'POST',
      headers: { authorization: `Bearer ${url.searchParams.get('token')}` },
      body: JSON.stringify(fields),
    }).catch(() => undefined)
    const text = await response?.text().catch(() => undefined)
    if (text?.startsWith('{"ok":false') && response.status !== 401) throw new Error(text)
  }
  const rolling = (async () => {
    for (let wait = (rollMilliseconds * n) / seats; ; wait = rollMilliseconds) {
      await sleep(wait)
      if (closed.signal.aborted) return
      await call({ type: 'dice.roll', game: 'mage', character: `seated-${n}`, pool: 5 })
    }
  })()
  const notices = (await fetch(new URL(`/notices${url.search}`, url))).body.getReader()
  while (!(await notices.read().catch(() => ({ done: true }))).done)
    await Promise.all(
      [{ type: 'table.show', mostRetired: 0 }, { type: 'log.show', limit: 25 }, { type: 'seats.show' }].map(
        call,
      ),
    )
  closed.abort()
  await rolling
}

/** The Storyteller's Enter with twelve seats playing, against the same with the seats closed. */
async function enterRatio(path: string, home: string) {
  const playing = []
  const { result } = await runProbe(home, 'seats', [path], (line) => {
    if (line.startsWith('links ')) playing.push(...JSON.parse(line.slice(6)).map(playSeat))
  })
  await Promise.all(playing)
  return { alone: middle(result.alone), ratio: middle(result.crowded) / middle(result.alone) }
}

/** It adds twelve characters to each campaign, so it runs last. */
export async function benchSeats(paths: string[], home: string) {
  paths.forEach(seatPlayers)
  if ('missing' in hosts.chromium) {
    console.error(`Phones are not measured, because ${hosts.chromium.missing}.`)
  } else {
    const browser = await chromium.launch({ executablePath: hosts.chromium.path, args: ['--disable-gpu'] })
    const runs = []
    for (const path of paths) runs.push(await twoPhones(browser, path, home))
    await browser.close()
    const [waits, loads] = [runs.map(({ wait }) => wait), runs.map(({ bytes }) => bytes / 1000)]
    report('A tap on one phone, painted on another', waits.map(ms), 'under 150 ms', Math.max(...waits) < 150)
    report(
      'A phone’s first load, as sent, with its fonts',
      loads.map((kilobytes) => `${Math.round(kilobytes)} KB`),
      'under 350 KB',
      Math.max(...loads) < 350,
    )
  }
  if ('missing' in hosts.electron) return
  const runs = []
  for (const path of paths) runs.push(await enterRatio(path, home))
  report(
    'Enter with 12 seats playing, beside Enter alone',
    runs.map(({ alone, ratio }) => `${times(ratio)} of ${ms(alone)}`),
    'at most 1.25 ×',
    runs.every(({ ratio }) => ratio <= 1.25),
  )
}
