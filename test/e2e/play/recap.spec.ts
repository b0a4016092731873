import { expect, test } from '../harness/app'
import { button, dialog } from '../harness/table'

test('the night ends with its story to copy, which can be read, reopened and swapped for the full log', async ({
  app,
}) => {
  const page = await app.launch()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
  await page.getByRole('button', { name: /^Mage sample/ }).click()
  await button(page, 'End night').click()
  await dialog(page)
    .getByLabel('The recap opens')
    .fill('The school was dark. Map: https://example.org/old_school')
  await page.keyboard.press('Escape')
  await button(page, 'End night').click()
  await dialog(page).getByLabel('XP each').fill('2')
  await button(dialog(page), 'End the night').dblclick()
  await button(dialog(page), 'Copy the recap').click()
  const seal = await dialog(page)
    .getByText(/^\d+(-[0-9a-f]{4}){5}$/)
    .innerText()
  await app.inspect('night-ended')
  expect(await clipboard()).toMatch(
    new RegExp(
      `^# Game night 1.*dark. Map: <https://example.org/old_school>.*## The school gate.*each earn 2 XP.*Seal: ${seal}$`,
      's',
    ),
  )

  await button(dialog(page), 'Read the recap…').click()
  const preview = dialog(page).getByRole('group', { name: 'Preview' })
  await expect(preview.getByRole('heading')).toContainText(['The school gate', 'Experience', 'Still open'])
  await expect(preview).not.toContainText(/[*#\\{]|Perception/)
  await dialog(page).getByLabel('Opening words').fill('It rained.')
  await expect(preview).toContainText('It rained.')
  await app.inspect('recap')
  await button(dialog(page), 'Keep with the night').click()
  await expect(dialog(page)).toContainText('The night keeps these words.')
  await dialog(page).getByLabel('The full log').check()
  await expect(preview).toContainText(/Perception \+ Awareness.*rolled \d/)
  await page.keyboard.press('Escape')
  await expect(page.locator('li.entry').last()).toContainText(
    new RegExp(`Game night 1 ends.*Seal ${seal}.*It rained.`, 's'),
  )
})
