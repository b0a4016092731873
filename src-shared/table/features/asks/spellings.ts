import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { id, list, name, partName } from '@shared/ledger/input/fields'
import type { Respelling } from '@shared/ledger/model/entries'

const spelling = z.strictObject({ character: id, asked: name, trait: partName })
type Spelling = z.output<typeof spelling>

export const spellingsField = list(spelling)
  .optional()
  .describe(
    'Filled in by the app: a trait that was asked for, where one character’s sheet has since respelt it.',
  )

/** The traits that were asked for, as one character's sheet spells them. */
export function speltBy(character: string, traits: string[], spellings: Spelling[] = []): string[] {
  return traits.map(
    (trait) => spellings.find((one) => one.character === character && one.asked === trait)?.trait ?? trait,
  )
}

/** An ask follows a respelling for that character alone, until everyone who was asked spells the trait alike. */
export function respeltAsk<Ask extends { characters: string[]; traits?: string[]; spellings?: Spelling[] }>(
  ask: Ask,
  spell: (name: string) => string,
  { owner, within }: Respelling,
): Ask {
  const { characters, traits, spellings = [] } = ask
  if (within || !traits) return ask
  const added = uniq(traits)
    .filter((asked) => spell(asked) !== asked)
    .filter((asked) => !spellings.some((one) => one.character === owner && one.asked === asked))
    .map((asked) => ({ character: owner, asked, trait: spell(asked) }))
  const all = [...spellings, ...added]
  const agreed = traits.map((trait) => {
    const [only = trait, ...others] = uniq(
      characters.flatMap((character) => speltBy(character, [trait], all)),
    )
    return others.length === 0 ? only : trait
  })
  const left = all.filter(({ asked, trait }) => asked !== trait && agreed.includes(asked))
  const respelt: Ask = { ...ask, traits: agreed, spellings: left }
  if (left.length === 0) delete respelt.spellings
  return respelt
}
