import { compact, upperFirst } from 'es-toolkit'
import { nobody, type World } from '@shared/ledger/model/world'
import { counted, figure } from '@shared/ledger/wording/words'
import { characters, isWithheld } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { describeBonus } from './bonuses/bonus-words'
import { isOutmatched } from './bonuses/bonuses'
import type { ItemFields } from './item-fields'
import { itemRulesOf, needKind, type ItemRules } from './item-kinds'
import { itemsOf, type Item } from './items'
import { daysToRefill } from './stores/refills'

export interface ItemView<Figures = object> extends ItemFields {
  id: string
  game: string
  /** Null for the party's. */
  character: string | null
  /** Its kind's own numbers, with the defaults filled in. The fields beside it are only those that were typed. */
  figures: Figures
  inUse: boolean
  holds: number
  removed: boolean
  /** The players cannot see it. */
  secret: boolean
  /** It is a secret on a sheet that may be handed to a player, so Print and Copy leave it out. */
  withheld: boolean
  /** What it is listed under on a sheet. */
  heading: string
  /** It is part of its owner, as a Merit is. */
  isPersonal?: boolean
  /** What stands beside its name: "Merit 2", "Melee, lethal". */
  about: string
  /** What it does, in one line that may be empty. */
  does: string
  also?: string
  /** With a store: what that holds, and the days until it next refills. */
  storeLabel?: string
  refillsIn?: number
  canDraw: boolean
  /** The pool that a draw fills. */
  drawsInto?: string
}

function describeStore({ fields: { store }, holds }: Item, { storeLabel }: ItemRules): string | undefined {
  if (!store) return undefined
  const { max, refill } = store
  const gain = refill && `, gains ${refill.amount} every ${refill.days === 1 ? 'day' : `${refill.days} days`}`
  return `${storeLabel} ${figure(holds)}${max === undefined ? '' : ` of ${max}`}${gain ?? ''}`
}

function describeCost({ cost, duration = 'instant' }: ItemFields): string {
  const { motes = 0, willpower = 0, initiative = 0 } = cost ?? {}
  const lasts = { instant: '', scene: 'for a scene', indefinite: 'until ended' }[duration]
  return compact([
    motes && counted(motes, 'mote'),
    willpower && `${willpower} Willpower`,
    initiative && `${initiative} Initiative`,
    lasts,
  ]).join(', ')
}

export function viewItem(games: readonly Game[], world: World, item: Item): ItemView {
  const { id, character, fields, figures, inUse, holds, removed } = item
  const game = gameNamed(games, item.game)
  const [rules, kind] = [itemRulesOf(game), needKind(game, fields.kind)]
  const owner = world.find(characters, character)
  const own = kind.describe?.(figures, world, owner) ?? {}
  const does = [
    own.does,
    ...fields.bonuses.map((bonus) => describeBonus(bonus, rules)),
    describeStore(item, rules),
    describeCost(fields),
  ]
  const about = [
    fields.rating === undefined ? (own.about ?? kind.label) : `${kind.label} ${fields.rating}`,
    fields.rating !== undefined && own.about,
    isOutmatched(world, item) && 'under better armour',
  ]
  return {
    ...fields,
    ...(fields.store && {
      store: { ...fields.store, holds },
      storeLabel: rules.storeLabel,
      drawsInto: rules.drawsInto,
      refillsIn: daysToRefill(world, item),
    }),
    id,
    game: game.name,
    character: character === nobody ? null : character,
    figures,
    inUse,
    holds,
    removed,
    secret: world.isSecret(id),
    withheld: isWithheld(world, id, owner),
    heading: kind.heading,
    isPersonal: kind.isPersonal,
    about: compact(about).join(', '),
    does: upperFirst(compact(does).join(' · ')),
    also: own.also,
    canDraw: fields.store !== undefined && rules.drawsInto !== undefined,
  }
}

export function viewItemsOf(games: readonly Game[], world: World, owner: string): ItemView[] {
  return itemsOf(world, owner).map((item) => viewItem(games, world, item))
}

/** "Keen ears (Merit 1): Perception difficulty −2 when listening". */
export function itemText({ name, about, does, active, secret }: ItemView): string {
  const labels = compact([about, !active && 'inactive', secret && 'secret'])
  return `${name} (${labels.join(', ')})${does && `: ${does}`}`
}

/** The same with its text, as a copied sheet has it. */
export function itemOnSheet(item: ItemView): string {
  const line = item.character === null ? `The party’s: ${itemText(item)}` : itemText(item)
  return compact([line, item.also, item.text?.replace(/\s+/g, ' ')]).join('. ')
}

/** One of a game's kinds, for a form. */
export interface ItemKindView {
  game: string
  kind: string
  label: string
  heading: string
  /** The fields that it takes beyond those of every item. */
  fields: string[]
  /** What a form fills in for a new one. */
  starts?: Record<string, string>
}

export function viewItemKinds(games: readonly Game[]): ItemKindView[] {
  return games.flatMap(({ name: game, items }) =>
    (items?.kinds ?? []).map(({ name, label, heading, fields, starts }) => ({
      game,
      kind: name,
      label,
      heading,
      fields: Object.keys({ ...fields, ...items?.fields }),
      ...(starts && { starts }),
    })),
  )
}
