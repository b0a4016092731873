import { defineConfig } from '@playwright/test'
import { hosts, packaged } from './test/e2e/harness/hosts'

// Both hosts draw the same page, so a story runs in Chromium alone unless it is tagged @electron or @both.
const runsAllInElectron = process.env.EVERY_HOST || 'missing' in hosts.chromium

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  testIgnore: packaged ? [] : 'packaged.spec.ts',
  fullyParallel: true,
  workers: 2,
  // Two stories share two cores, and a slow moment can upset one. It is then reported as flaky.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  globalSetup: './test/e2e/harness/report-skips.ts',
  projects: [
    // Windows on one display would take the focus from each other.
    { name: 'electron', workers: 1, grep: runsAllInElectron ? undefined : /@electron|@both/ },
    { name: 'chromium', grepInvert: /@electron/ },
  ],
})
