/** Refuses import cycles, counting imports of types too, and any way from the players' bundle to the Storyteller's screens.
 * ESLint checks which folders may import which. */
export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'players-bundle-stands-apart',
      severity: 'error',
      from: { path: '^src-renderer/players/main.ts$' },
      to: { path: '^src-renderer/(host|screens|shell)/', reachable: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    includeOnly: '^src-',
  },
}
