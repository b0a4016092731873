// Installs the dependencies when they are missing or older than the lock file.
import { execSync } from 'node:child_process'
import { lstatSync, statSync } from 'node:fs'

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
// A linked node_modules is another checkout's, and `npm ci` would empty it.
const isLinked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()

// The npm that called this hands its own settings down, as in `npm install --global` or `npm pack --dry-run`.
const npm = (command) =>
  execSync(`npm ${command} --global=false --dry-run=false --loglevel=error`, {
    stdio: ['ignore', process.stderr, 'inherit'],
  })

if (!isLinked && modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Only the bundled Node's script is needed. npm 10 knows no `allowScripts`, and would start node-gyp for SQLite.
  npm('ci --include=dev --include=optional --ignore-scripts')
  npm('rebuild node')
}
