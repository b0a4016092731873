import type { Locator } from '@playwright/test'
import { brawler } from '../../support/fighters'
import { png } from '../../support/pictures'
import { expect } from '../harness/app'
import { newest, tab } from '../harness/phone'
import { button, dialog, entry, goTo, pause, unfold } from '../harness/table'
import { test } from '../harness/wifi'

/** Drops or pastes a file, as the system would. */
function give(target: Locator, how: 'drop' | 'paste', name: string, bytes: Buffer) {
  return target.evaluate(
    (element, { how, name, bytes }) => {
      const data = new DataTransfer()
      data.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }))
      const { right, bottom } = element.getBoundingClientRect()
      const init = {
        clientX: right - 5,
        clientY: bottom - 5,
        dataTransfer: data,
        clipboardData: data,
        bubbles: true,
        cancelable: true,
      }
      element.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init))
    },
    { how, name, bytes: [...bytes] },
  )
}

test('a scene is prepared and started, its handout is shared, and a later edit is kept from her', async ({
  app,
  wifi,
}) => {
  wifi.found(
    brawler('ana', { player: 'Priya' }),
    { ...brawler('sorrel', { privateNotes: 'Forged the **tide** table.' }), npc: true, offStage: true },
    { type: 'night.begin', title: 'Low Tide', playedOn: '2026-09-29' },
    {
      type: 'note.add',
      text: 'Two rumours:\n- [[Sorrel]] asks after the ferry\n- the lamp burns *all night*',
    },
  )
  const page = await wifi.device(await wifi.serve(), { viewport: { width: 1360, height: 850 } })
  await button(page, 'Open the seats').click()
  await dialog(page).getByRole('button', { name: 'Priya' }).click()
  const phone = await wifi.device(await dialog(page).getByRole('group', { name: /link$/ }).innerText())
  await page.keyboard.press('Escape')
  const text = page.getByRole('textbox', { name: 'Text' })
  const pagesTab = button(phone.getByRole('navigation'), 'Pages')

  await goTo(page, 'Binder')
  await page.getByLabel('Title').fill('The toll office')
  await page.getByText('Scene', { exact: true }).click()
  await button(page, 'Make the page').click()
  await text.pressSequentially('Who is there? On the desk is [[The tide table]], left by [[Sor')
  await page
    .getByRole('option', { name: /Sorrel/ })
    .and(page.locator('li'))
    .click()
  await page.getByLabel('Add a character').selectOption('Sorrel')
  await button(page, '+ Extras').click()
  await dialog(page).getByLabel('Name').fill('Guard')
  await button(page, 'Add to the cast').click()
  await app.inspect('binder-editing', page)
  await button(page, 'Done').click()
  await expect(page.getByRole('main').getByRole('link', { name: 'Sorrel' })).toBeVisible()

  await page.getByRole('link', { name: 'The tide table' }).click()
  await page.getByText('Handout', { exact: true }).click()
  await button(page, 'Make the page').click()
  await text.pressSequentially('Ebb at **23.58**.\nFound in [[The toll office]]. <b>Burn it</b>')
  await give(text, 'drop', 'forged.png', Buffer.from('<script>'))
  await expect(page.getByText('“forged.png” is not a PNG, JPEG or WebP picture.')).toBeVisible()
  await button(page, 'Dismiss').click()
  await give(text, 'paste', 'The tides.png', png('tides', 2000, 600))
  await expect(text).toContainText('Burn it</b>![](picture)', { timeout: 30_000 })
  await page.getByLabel('Private note', { exact: true }).fill('It is a forgery.')
  await page
    .getByRole('navigation', { name: 'Binder' })
    .getByRole('button', { name: 'Start this scene' })
    .click()
  await expect(page.getByRole('navigation', { name: 'Binder' })).toBeHidden()
  await expect(page.getByRole('button').getByText('Brings on Sorrel and Guard ×3')).toBeVisible()
  await expect(pagesTab).toBeHidden()

  await page.getByRole('link', { name: 'The toll office' }).click()
  await page.getByRole('region', { name: 'The page' }).getByRole('link', { name: 'The tide table' }).click()
  await expect(page.getByRole('heading', { name: 'The tide table' })).toBeVisible()
  const opening = page.context().waitForEvent('page')
  await button(page, 'Open the players’ view').click()
  const room = await opening
  await room.setViewportSize({ width: 1280, height: 720 })
  await button(page, 'Share').click()
  await expect(room.getByRole('img', { name: 'Picture' })).toBeVisible()
  await app.inspect('room-handout', room)
  await room.close()
  await phone.getByRole('button', { name: /Shared with the table/ }).tap()
  const handout = phone.getByRole('article')
  await expect(handout.locator('strong')).toHaveText('23.58')
  await expect(handout).toContainText('Found in The toll office. <b>Burn it</b>')
  await expect(handout.getByRole('link')).toHaveCount(0)
  await expect(handout.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 1600)
  await wifi.inspect('phone-handout', phone)

  await button(page, 'Edit').click()
  await text.pressSequentially('\n\nThe ferry never lands.')
  await page.reload()
  await expect(page.getByText('Edited since it was shared.')).toBeVisible()
  await expect(page.locator('.unshared p')).toHaveText('The ferry never lands.')
  await app.inspect('binder', page)
  await phone.reload()
  await expect(handout).toContainText('23.58')
  await expect(phone.locator('body')).not.toContainText(/never lands|forgery/)
  await tab(phone, 'Table')
  await expect(newest(phone)).toContainText('Ebb at 23.58')
  await expect(newest(phone)).not.toContainText('never lands')

  await goTo(page, 'Characters')
  await give(button(page, 'Choose a portrait'), 'drop', 'ana.png', png('ana', 300, 400))
  await tab(phone, 'Me')
  await expect(phone.locator('.monogram img').first()).toHaveJSProperty('naturalWidth', 256, {
    timeout: 30_000,
  })
  await app.inspect('portrait', page)

  await goTo(page, 'Table')
  await app.inspect('shared-on-the-table', page)
  await page.keyboard.press('Control+k')
  await page.keyboard.type('forge')
  await expect(
    dialog(page).getByRole('option', { name: /The tide table.*Night 1.*Private note/ }),
  ).toBeVisible()
  await app.inspect('finding', page)
})

test('a link outlasts an amended name, and a page says what a secret entry kept from the players', async ({
  app,
}) => {
  const page = await app.launchWith(
    brawler('sorel'),
    { type: 'page.add', id: 'tide', title: 'The tide table', text: 'Left by [[Sorel]].' },
    { type: 'page.share', page: 'tide' },
  )
  const sharing = page.getByRole('region', { name: 'Sharing' })
  const sharedMark = page.getByRole('navigation', { name: 'Binder' }).getByRole('img', { name: 'Shared' })
  async function makeSecret(number: number) {
    await goTo(page, 'History')
    await button(await unfold(page, number), 'Make secret').click()
    await expect(button(entry(page, number), 'Reveal')).toBeVisible()
    await goTo(page, 'Binder')
  }

  await button(await unfold(page, 1), 'Amend').click()
  await dialog(page).getByLabel('Name', { exact: true }).fill('Sorrel')
  await button(dialog(page), 'Apply').click()
  await expect(entry(page, 1)).toContainText('Sorrel joins')
  await makeSecret(3)
  await expect(sharing).toContainText('Only you can see this page. The entry that last shared it is secret.')
  await expect(sharedMark).toHaveCount(0)

  await button(sharing, 'Share').click()
  await expect(sharedMark).toBeVisible()
  await pause(page)
  await button(sharing, 'Withdraw').click()
  await expect(sharedMark).toHaveCount(0)
  await makeSecret(7)
  await expect(sharing).toContainText(
    'The players have it as it stands. The entry that withdrew it is secret.',
  )
  await expect(sharedMark).toBeVisible()
  await app.inspect('withdrawn-in-secret', page)
  await button(sharing, 'Withdraw').click()
  await expect(sharing).toHaveText(/^\s*Only you can see this page\.\s*Share\s*$/)

  await page.getByRole('region', { name: 'The page' }).getByRole('link', { name: 'Sorel' }).click()
  await expect(page).toHaveURL(/characters.*sorel/)
})
