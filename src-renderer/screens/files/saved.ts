import type { Reply } from '@shared/contract'

/** What to say of a file that the host was asked to write. Nothing, if its dialog was cancelled. */
export function savedText(reply: Reply<{ path?: string; warning?: string }>): string {
  if (!reply.ok) return reply.error.message
  return reply.view.path ? `Saved as ${reply.view.path} ${reply.view.warning ?? ''}`.trim() : ''
}

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path
