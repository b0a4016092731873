import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias, define } from './electron.vite.config.ts'

/** These replace a module, or the browser under one, which works only where it has not been loaded yet. */
const mocking = [
  'test/main/exchange/long-export.test.ts',
  'test/renderer/building.test.ts',
  'test/renderer/exalted-seat.test.ts',
  'test/renderer/doors/doors.test.ts',
  'test/shared/table/features/added/added.test.ts',
]

export default defineConfig({
  define,
  resolve: { alias: { '@main/pictures/scaling-thread': resolve('test/support/scaling-here.ts'), ...alias } },
  plugins: [vue()],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Keeps what the tests damage out of the developer's own settings.
    env: { SPELL_LEDGER_HOME: join(tmpdir(), 'spell-ledger-test-home') },
    unstubEnvs: true,
    restoreMocks: true,
    projects: [
      // Loading the rules takes longer than most files' tests, so a worker loads them once.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: mocking, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
})
