import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  globalSetup: '../e2e/harness/report-skips.ts',
})
