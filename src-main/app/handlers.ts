import type { AppCalls, Notice } from '@shared/app-calls'
import type { Caller, Campaign } from '../campaign/campaign'
import type { Library } from './library'

/** What only the desktop can do. A dialog gives undefined when it is cancelled. */
export interface Dialogs {
  pickOpen(folder: string): Promise<string | undefined>
  /** The answer ends as the suggestion does. If it names a file that exists, the user has agreed to replace that. */
  pickSave(suggested: string): Promise<string | undefined>
  showInFolder(path: string): void
}

/** What the parts that answer a window's calls need of the application. */
export interface AppContext {
  library: Library
  dialogs?: Dialogs
  /** A state refusal unless one is open. */
  campaign(): Campaign
  open(path: string): Promise<void>
  /** Tells the windows of new entries, and of a file that has been found changed or damaged. */
  noticeChanges(): Promise<void>
  notify(notice: Notice): void
}

export type Handlers = {
  [Type in keyof AppCalls]: (
    fields: AppCalls[Type]['fields'],
    caller: Caller,
  ) => Promise<AppCalls[Type]['view']> | AppCalls[Type]['view']
}
