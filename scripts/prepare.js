// Builds the app when npm packs it, or installs it from a git URL or a folder.
import { execSync } from 'node:child_process'

// `npm ci` runs this too, but every script that needs a build makes its own.
// From a git URL npm runs it twice: first in an install of its own, which it marks, and then to pack.
const buildsLater = process.env.npm_command === 'ci' || process.env._PACOTE_NO_PREPARE_

if (!buildsLater) {
  await import('./install.js')
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  execSync('npm run --silent --global=false build', { stdio: ['ignore', process.stderr, 'inherit'] })
}
