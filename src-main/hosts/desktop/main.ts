import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { settingsFolder } from '@main/app/settings-folder'

// The cache serves only what is imported after this, so the app itself is in another file.
enableCompileCache(join(settingsFolder(), 'window', 'compiled'))
await import('./start')
