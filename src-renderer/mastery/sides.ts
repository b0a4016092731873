import type { HeroView } from '@shared/mastery/game'
import type { SideDraft } from '@shared/mastery/side'
import type { TableView } from '@shared/table/reads'

export function heroesAt(table: TableView | undefined): HeroView[] {
  return (table?.characters.filter(({ game }) => game === 'mastery') ?? []) as HeroView[]
}

/** The fields that make a rating or an item the base. An ability sphere starts on its first ability. */
export function basedOn(hero: HeroView | undefined, trait: string): SideDraft {
  const sphere = hero?.sheet.spheres[trait]
  return { trait, ability: sphere?.kind === 'ability' ? sphere.abilities[0] : undefined }
}

export function newSide(hero?: HeroView): SideDraft {
  if (!hero) return { base: 15 }
  const [trait] = Object.keys(hero.sheet.ratings)
  return { character: hero.id, ...(trait ? basedOn(hero, trait) : { fallback: 'nothing' }) }
}
