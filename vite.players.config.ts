import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { alias, license } from './electron.vite.config.ts'

// The phones' page and the room's screen. It is built apart, so that the folder which the seats' listener hands out
// holds nothing of the Storyteller's.
export default defineConfig({
  root: 'src-renderer/players',
  resolve: { alias },
  define: { __VUE_OPTIONS_API__: false },
  plugins: [vue()],
  build: { license, outDir: '../../out/players', emptyOutDir: true },
  logLevel: 'warn',
})
