import type { AppView } from '@shared/app-calls'
import { registry } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import { freePath } from '../store/file/new-files'
import type { AppContext, Handlers } from './handlers'
import type { Calls } from './new-campaign'

/** What the Start screen needs of the application. */
interface StartContext extends AppContext {
  view(): AppView
  create(path: string, calls: Calls): Promise<void>
}

export type StartHandlers = Pick<Handlers, `app.${'ruleSets' | 'new' | 'sample' | 'open' | 'forget'}`>

/** The calls with which a window makes a campaign or chooses one. */
export function startHandlers({ library, dialogs, view, create, open }: StartContext): StartHandlers {
  return {
    'app.ruleSets': () =>
      registry.games.flatMap(({ name: game, switches }) =>
        Object.entries(switches).flatMap(([key, rule]) =>
          rule.control === 'choice' && rule.ruleSet ? { game, key, rule } : [],
        ),
      ),
    'app.new': async ({ name, calls }) => {
      const suggested = freePath(library.folder, name, 'campaign')
      const path = dialogs ? await dialogs.pickSave(suggested) : suggested
      if (path) await create(path, calls.values())
      return { made: path !== undefined }
    },
    'app.sample': async (fields) => {
      const game = registry.games.find(({ name }) => name === fields.game)
      if (!game) throw new Refusal('input', `There is no game “${fields.game}”.`, 'game')
      await create(freePath(library.folder, `${game.title} sample`, 'campaign'), game.sample())
      return view()
    },
    'app.open': async (fields) => {
      const path = fields.path ?? (await dialogs?.pickOpen(library.folder))
      // A page may name only a file that it was offered.
      if (fields.path && !view().recent.some((item) => item.path === fields.path))
        throw new Refusal('state', 'That campaign is neither recent nor in the library folder.', 'path')
      if (path) await open(path)
      return view()
    },
    'app.forget': ({ path }) => {
      library.forget(path)
      return view()
    },
  }
}
