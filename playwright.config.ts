import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  testIgnore: process.env.PACKAGED_APP ? [] : 'packaged.spec.ts',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  globalSetup: './test/e2e/report-skips.ts',
  projects: [{ name: 'electron' }, { name: 'chromium' }],
})
