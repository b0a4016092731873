import { defineConfig } from 'vite'
import { alias, define } from '../../electron.vite.config.ts'

// Bundled as the app is, so that the figures are those of the code that ships.
export default defineConfig({
  define,
  resolve: { alias },
  ssr: { noExternal: true, external: ['better-sqlite3', '@playwright/test', 'electron', '@discordjs/ws'] },
  build: {
    ssr: true,
    outDir: 'dist/bench',
    rolldownOptions: { input: ['test/bench/main.ts', 'test/bench/probe.ts'] },
  },
  logLevel: 'warn',
})
