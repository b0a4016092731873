import type { Page } from '@playwright/test'
import { expect, test } from '../harness/app'
import { goTo } from '../harness/table'

/** These leave the campaign or the page, or open a window of the system's. */
const leftAlone =
  /^(Close this campaign|Open the players|Theme|Skip to|Print|Export, import|Dismiss|Close Esc|Copy|Seats?\b|Phones|Return to the present)/

/** Watches the page's calls. A write is a call with a key. */
function watchCalls() {
  const seen = Object.assign(window, { waiting: 0, written: [] as number[], tried: new Set<string>() })
  const send = window.fetch
  window.fetch = async (url, options) => {
    seen.waiting++
    try {
      const response = await send(url, options)
      const reply = await response.clone().json()
      if (JSON.parse(String(options.body)).key && reply.ok) seen.written.push(reply.entry)
      return response
    } finally {
      seen.waiting--
    }
  }
}

/** Waits until no call has been on its way for two frames, and gives the entries made since it was last asked. */
const settle = (page: Page): Promise<number[]> =>
  page.evaluate(async () => {
    const seen = window as any
    // A sheet would otherwise save after a pause, in some other control's turn.
    seen.around
      ?.find((part) => part.isConnected)
      ?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }))
    for (let calm = 0; calm < 2; calm = seen.waiting ? 0 : calm + 1) await new Promise(requestAnimationFrame)
    return seen.written.splice(0)
  })

/**
 * Finds a kind of control that has not been pressed yet, in the topmost dialog if one is open. Controls are of a kind
 * if one component draws them with the same verb, or as choices on one screen.
 */
const nextControl = (page: Page) =>
  page.evaluate(async (skipped) => {
    const seen = window as any
    const within = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body
    const nameOf = (control: Element) =>
      (
        control.closest('[aria-label]:is(button, input, [role=slider])')?.ariaLabel ??
        (control.closest('label') ?? control).textContent
      ).trim()
    const hidesOthers = (control: Element) => Number(/^(Done|Cancel)/.test(nameOf(control)))
    const controls = within.querySelectorAll<HTMLInputElement>(
      'button, [role=option], [role=slider] i:last-child, [type=checkbox], [type=radio]:not(:checked)',
    )
    for (const control of [...controls].sort((one, other) => hidesOthers(one) - hidesOthers(other))) {
      const name = nameOf(control)
      const drawnBy = [control, control.parentElement].flatMap((element) =>
        element.getAttributeNames().filter((attribute) => attribute.startsWith('data-v-')),
      )
      const isChoice = control.matches(
        'i, input, [role=option], .sentence, .chip, .sheet-line, [aria-pressed], [data-repeats]',
      )
      const verb = name.replace(/.*’s |:.*|\d+/g, '').split(' ', control.ariaLabel ? 1 : 2)
      const form = control.type === 'submit' ? within.querySelector('h2')?.textContent : ''
      const kind = [
        drawnBy,
        control.className,
        isChoice ? [control.type, location.hash, within.role] : verb,
        form,
      ].join()
      const isOffered = !control.disabled && control.checkVisibility({ visibilityProperty: true })
      if (seen.tried.has(kind) || !isOffered || new RegExp(skipped).test(name)) continue
      seen.tried.add(kind)
      seen.around = []
      for (let part = control.parentElement; part; part = part.parentElement) seen.around.push(part)
      control.scrollIntoView({ block: 'nearest' })
      const box = control.getBoundingClientRect()
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
      while (document.elementFromPoint(x, y)?.matches('.press-shield'))
        await new Promise(requestAnimationFrame)
      return { name, x, y, repeats: control.matches('[data-repeats]') }
    }
  }, leftAlone.source)

/** Double-clicks every kind of control within reach, and gives the names of those that wrote. */
async function pressEverything(page: Page): Promise<string[]> {
  const writers = []
  for (;;) {
    const control = await nextControl(page)
    if (!control && (await page.getByRole('dialog', { includeHidden: true }).count()) === 0) return writers
    if (!control) {
      await page.keyboard.press('Escape')
      await settle(page)
      continue
    }
    const halves = []
    await page.mouse.move(control.x, control.y)
    // The second half waits for the first to take effect, so it lands on whatever has slid under the pointer.
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount })
      await page.mouse.up({ clickCount })
      halves.push(await settle(page))
    }
    const [first, second] = halves
    if (control.repeats) expect.soft(second.length, control.name).toBeLessThanOrEqual(first.length)
    else expect.soft(second, `the second click on “${control.name}”`).toEqual([])
    if (!/^(Roll the rest|End the night|Let the days pass)/.test(control.name))
      expect.soft(first.length, control.name).toBeLessThanOrEqual(1)
    if (first.length > 0) writers.push(control.name + (second.length > 0 ? ' twice' : ''))
    // Each is taken back, or it would take its neighbours away before their turn.
    await page.evaluate(async (entries) => {
      for (const entry of entries)
        await fetch('/call', { method: 'POST', body: JSON.stringify({ type: 'entry.undo', entry }) })
    }, halves.flat().reverse())
    if (first.length > 0) await settle(page)
  }
}

test('a double click on any control of any screen records one entry, and on a stepper two', async ({
  app,
}) => {
  test.slow()
  const page = await app.launch()
  await page.evaluate(watchCalls)
  const writers = []
  for (const sample of await page.getByRole('button', { name: /^\w+ sample/ }).all()) {
    await sample.click()
    const screens = page.getByRole('navigation', { name: 'Screens' }).getByRole('link')
    await page.locator('li.entry').first().waitFor()
    await page.evaluate(async () => {
      const send = async (call) =>
        (await fetch('/call', { method: 'POST', body: JSON.stringify(call) })).json()
      // No sample has a backlash's result to lift.
      const [{ id, game }] = (await send({ type: 'table.show' })).view.characters
      if (game === 'mage')
        await send({ type: 'backlash.record', character: id, result: 'flaw', level: 1, override: 'To lift' })
    })
    for (const screen of await screens.allTextContents()) {
      await goTo(page, screen)
      await expect(screens.filter({ hasText: screen })).toHaveAttribute('aria-current', 'page')
      await settle(page)
      writers.push(...(await pressEverything(page)))
    }
    await page.getByRole('button', { name: 'Close this campaign' }).click()
  }
  for (const name of [
    /^Roll Enter/,
    /^End round/,
    /^Miss it/,
    /^Retire/,
    /^Forget/,
    /^Lift/,
    /^Let go/,
    /^Revised/,
    /^Heal/,
    /down twice$/,
  ])
    expect.soft(writers).toContainEqual(expect.stringMatching(name))
})
