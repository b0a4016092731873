export const channels = { call: 'spell-ledger:call', notice: 'spell-ledger:notice' } as const
