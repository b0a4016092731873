import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { newerBuiltIns } from '../../renderer/browsers/support'
import { expect } from '../harness/app'
import { button, dialog } from '../harness/table'
import { phoneSized, test } from '../harness/wifi'

const mage = (id: string, name: string, sheet: object) => ({
  type: 'character.create',
  id,
  name,
  game: 'mage',
  sheet: { arete: 3, willpower: 5, spheres: { forces: 3 }, traits: { Dexterity: 3, Firearms: 2 }, ...sheet },
})
const ana = mage('ana', 'Ana', {
  player: 'Priya',
  rolls: [{ name: 'Shoot', traits: ['Dexterity', 'Firearms'] }],
})

/** Runs in the page: takes these built-ins away, and has storage throw as it does in Safari with cookies blocked. */
function age(builtIns: ReturnType<typeof newerBuiltIns>) {
  const holders = builtIns.map(({ owner, isStatic }) => {
    const holder = owner ? (window[owner] ?? Intl[owner]) : window
    return isStatic ? [holder] : [holder, holder?.prototype]
  })
  builtIns.forEach(({ name }, index) => {
    for (const holder of holders[index]) if (holder) Reflect.deleteProperty(holder, name)
  })
  for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('The operation is insecure.', 'SecurityError')
      },
    })
}

const tab = (phone: Page, name: string) => phone.getByRole('navigation').getByRole('button', { name }).tap()

test('a phone and the room’s screen work without the newer built-ins, and with cookies blocked', async ({
  wifi,
}) => {
  wifi.found(ana, mage('noor', 'Noor', { colour: 'yellow' }), {
    type: 'note.add',
    text: 'The lights go *out*',
  })
  const storyteller = await wifi.device(await wifi.serve(1), { viewport: { width: 1360, height: 850 } })
  await storyteller.getByRole('button', { name: /^The seats are open/ }).click()
  await dialog(storyteller).getByRole('button', { name: 'The room’s screen' }).click()
  const roomLink = await dialog(storyteller).getByRole('group', { name: /link$/ }).innerText()
  const oldDevice = async (url: string, options: object) => {
    const page = await wifi.device('about:blank', options)
    await page.addInitScript(age, newerBuiltIns())
    await page.goto(url)
    return page
  }
  const screen = await oldDevice(roomLink, { viewport: { width: 1920, height: 1080 } })
  const phone = await oldDevice(wifi.links.Priya, phoneSized)
  expect(
    await phone.evaluate(() => ['groupBy' in Object, 'timeout' in AbortSignal, 'map' in [].values()]),
  ).toEqual([false, false, false])

  await phone.getByRole('button', { name: /^Shoot/ }).tap()
  await dialog(phone).getByRole('button', { name: /^Roll/ }).tap()
  await expect(phone.locator('li.newest')).toContainText('Shoot')
  await expect(screen.getByRole('main', { name: 'The newest entry' })).toContainText('Shoot')
  await expect(screen.getByText('The lights go out')).toBeVisible()

  await tab(phone, 'Cast')
  await phone.getByRole('button', { name: /^Forces/ }).tap()
  await phone.getByRole('main').getByRole('button', { name: /^Cast/ }).tap()
  await expect(phone.locator('li.newest')).toContainText('Forces 1')
  await button(screen, 'The whole ledger').click()
  await expect(screen.locator('li.newest')).toContainText('Forces 1')
  await expect(phone.getByText('too old')).toHaveCount(0)
})

test('the Storyteller’s page works with cookies blocked', async ({ wifi }) => {
  wifi.found(ana, { type: 'note.add', text: 'The lights go out' })
  const page = await wifi.device('about:blank', { viewport: { width: 1360, height: 850 } })
  await page.addInitScript(age, [])
  await page.route('**', (route) =>
    page
      .context()
      .clearCookies()
      .then(() => route.continue()),
  )
  await page.goto(await wifi.serve(1))
  await expect(page.getByRole('main')).toContainText('The lights go out')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test('a browser that is too old says so, and a new one never does', async ({ wifi }) => {
  wifi.found(ana)
  await wifi.serve(1)
  const phone = await wifi.device('about:blank')
  const notice = phone.getByRole('heading', { name: 'This browser is too old', includeHidden: true })

  await phone.route('**/*.js', (route) => route.abort())
  await phone.goto(wifi.links.Priya)
  await expect(notice).toBeAttached()
  await expect(notice).toBeHidden()
  await phone.unrouteAll()

  // An old browser knows accent-color no better than this one knows a made-up property.
  const assets = 'out/players/assets'
  await phone.route(/\.(css|js)$/, (route) => {
    const path = `${assets}/${route.request().url().split('/').at(-1)}`
    const contentType = path.endsWith('.css') ? 'text/css' : 'text/javascript'
    return route.fulfill({
      contentType,
      body: readFileSync(path, 'utf8').replaceAll('accent-color', 'made-up'),
    })
  })
  await phone.reload()
  await expect(notice).toBeVisible()
  await expect(phone.getByRole('main')).toContainText('iOS 15.4')
  await wifi.inspect('too-old', phone)
})
