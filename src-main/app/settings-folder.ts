import envPaths from 'env-paths'

export function settingsFolder(): string {
  return process.env.SPELL_LEDGER_HOME ?? envPaths('spell-ledger', { suffix: '' }).config
}
