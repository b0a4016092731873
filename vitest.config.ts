import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias, define } from './electron.vite.config.ts'

export default defineConfig({
  define,
  resolve: { alias },
  plugins: [vue()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
})
