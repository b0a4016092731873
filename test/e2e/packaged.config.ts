import release from '../../electron-builder'

/** The released app but for one fuse: Playwright drives the main process through Node's inspector. */
export default {
  ...release,
  directories: { ...release.directories, output: 'dist/test-build' },
  electronFuses: { ...release.electronFuses, enableNodeCliInspectArguments: true },
}
