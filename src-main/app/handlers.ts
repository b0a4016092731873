import type { AppCalls } from '@shared/app-calls'
import type { Caller } from '../campaign/campaign'

/** What only the desktop can do. A dialog gives undefined when it is cancelled. */
export interface Dialogs {
  pickOpen(folder: string): Promise<string | undefined>
  /** The answer ends as the suggestion does. If it names a file that exists, the user has agreed to replace that. */
  pickSave(suggested: string): Promise<string | undefined>
  showInFolder(path: string): void
}

export type Handlers = {
  [Type in keyof AppCalls]: (
    fields: AppCalls[Type]['fields'],
    caller: Caller,
  ) => Promise<AppCalls[Type]['view']> | AppCalls[Type]['view']
}
