import type { Locator, Page } from '@playwright/test'

/**
 * The folder for the manual's pictures. To retake them all, and shrink them with ImageMagick:
 *
 *   PICTURES=docs/images npx playwright test --project=chromium first-night pictures
 *   mogrify -strip +dither -colors 192 -define png:format=png8 docs/images/*.png
 */
export const pictures = process.env.PICTURES

export async function picture(name: string, subject: Page | Locator) {
  if (!pictures) return
  const page = 'page' in subject ? subject.page() : subject
  await page.mouse.move(0, 0)
  await page.evaluate(() => document.fonts.ready)
  await subject.screenshot({ path: `${pictures}/${name}.png`, animations: 'disabled' })
}
