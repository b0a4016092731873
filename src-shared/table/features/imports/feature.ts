import { defineFeature } from '@shared/table/base/feature'
import { importParty } from './party-import'

export const imports = defineFeature({
  name: 'imports',
  commands: ({ games }) => [importParty(games)],
})
