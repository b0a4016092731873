import { uniqBy } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import type { Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { campaignState } from '../campaign/campaign-state'
import type { Offer } from './prices'
import type { traitKinds, TraitSheet } from './trait-fields'

/** The kinds of trait that only some games have. Each game adds its own as keys of this type, with `declare module`. */
export interface OwnTraitKinds {}

export type TraitKind = (typeof traitKinds)[number] | keyof OwnTraitKinds

/** A trait that the rules of magic read, and so has a field of its own on the sheet. */
export interface FieldTrait {
  name: string
  kind: TraitKind
  path: readonly string[]
}

/** A column of a printed sheet. */
export interface TraitGroup {
  title: string
  names: readonly string[]
}

/** How the traits of one kind of being differ from her game's usual ones. */
export interface BeingTraits {
  /** Listed on every such sheet. */
  has?: readonly Pick<Trait, 'name' | 'kind' | 'group'>[]
  /** The kinds that her sheet never shows. */
  lacks: readonly TraitKind[]
  /** The kinds that it shows only where she has dots. */
  seldom?: readonly TraitKind[]
}

/** What a game knows of traits. */
export interface TraitRules {
  inFields: readonly FieldTrait[]
  /** By the sheet's `being`. */
  beings?: Readonly<Record<string, BeingTraits>>
  /** The labels that a sheet offers for its details. */
  details: readonly string[]
  /** The game's own kinds of trait, each with the heading that it is listed under. */
  ownKinds: Partial<Record<keyof OwnTraitKinds, string>>
  /** A second name that an imported sheet may give a trait, by the key of its field. */
  otherNames?: Readonly<Record<string, string>>
  /** The kinds of trait that, typed without a verb, mean magic and not a plain roll. */
  magicalKinds?: readonly TraitKind[]
  /** The Abilities that a new sheet offers. */
  abilities(world: World): readonly TraitGroup[]
  /** The usual top rating of each kind that has one. It only shortens the lists of what XP buys. */
  mostDots: Partial<Record<TraitKind, number>>
  /** What the next dot costs in XP. */
  price(world: World, sheet: object, trait: Trait): Sum
  /** What the rules ask for beside the XP, before the next dot. */
  reminder?(trait: Trait): string | undefined
  /** What the Storyteller should know before she grants a raise that the rules allow, but that is seldom meant. */
  caution?(sheet: object, patch: object): string | undefined
  /** What else XP buys. */
  offers?(world: World, sheet: object, traits: Trait[]): Offer[]
}

/** A game's traits in one campaign, as plain data. */
export interface TraitLists extends Pick<TraitRules, 'inFields' | 'beings' | 'details'> {
  abilities: readonly TraitGroup[]
}

export function listsOf(rules: TraitRules, world: World): TraitLists {
  const { inFields, beings, details } = rules
  return { inFields, beings, details, abilities: rules.abilities(world) }
}

/** False at its kind's usual top. A trait that the table has taken past that is held to no limit. */
export function hasNextDot({ mostDots }: TraitRules, { kind, rating }: Trait): boolean {
  return rating !== mostDots[kind]
}

export function groupsOf(lists: Record<string, readonly string[]>): TraitGroup[] {
  return Object.entries(lists).map(([title, names]) => ({ title, names }))
}

export interface Trait {
  /** As it is shown: the table's own name for it, else the list's spelling, else the sheet's. */
  name: string
  /** The name that outlasts any renaming. */
  usualName: string
  kind: TraitKind
  /** 0 where the sheet lacks it. */
  rating: number
  /** False for one that the game lists and the sheet lacks. With a `defaultPool`, a field of 0 is lacking too. */
  held: boolean
  specialty?: string
  /** The column that the game lists it in. */
  group?: string
}

export const attributes: readonly TraitGroup[] = [
  { title: 'Physical', names: ['Strength', 'Dexterity', 'Stamina'] },
  { title: 'Social', names: ['Charisma', 'Manipulation', 'Appearance'] },
  { title: 'Mental', names: ['Perception', 'Intelligence', 'Wits'] },
]

export const attributeNames = attributes.flatMap(({ names }) => names)

/** What all spellings of a trait's name have in common. */
export function traitKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase()
}

export function sameTrait(one: string, other: string): boolean {
  return traitKey(one) === traitKey(other)
}

export function shownName({ names }: Pick<TraitSheet, 'names'>, { name }: FieldTrait): string {
  return names?.[traitKey(name)] ?? name
}

function byKey<Value>(all: Record<string, Value> = {}): Map<string, Value> {
  return new Map(Object.entries(all).map(([name, value]) => [traitKey(name), value]))
}

function beingOf({ beings }: TraitLists, { being }: Partial<TraitSheet>): BeingTraits | undefined {
  return being === undefined ? undefined : beings?.[being]
}

/** Every trait that the game lists or the sheet has: Attributes, Abilities, those in fields, then the table's own. */
export function listTraits(lists: TraitLists, sheet: Partial<TraitSheet>): Trait[] {
  const ratings = byKey(sheet.traits)
  const kinds = byKey(sheet.traitKinds)
  const specialties = byKey(sheet.specialties)
  const fields = new Map(lists.inFields.map((field) => [traitKey(field.name), field]))
  const listed = (groups: readonly TraitGroup[], kind: TraitKind): Pick<Trait, 'name' | 'kind' | 'group'>[] =>
    groups.flatMap(({ title, names }) => names.map((name) => ({ name, kind, group: title })))
  const all: Pick<Trait, 'name' | 'kind' | 'group'>[] = [
    ...listed(attributes, 'attribute'),
    ...listed(lists.abilities, 'ability'),
    ...lists.inFields,
    ...(beingOf(lists, sheet)?.has ?? []),
    ...Object.keys(sheet.traits ?? {}).map((name) => ({ name, kind: kinds.get(traitKey(name)) ?? 'other' })),
  ]
  return uniqBy(all, ({ name }) => traitKey(name)).map(({ name: usualName, kind, group }) => {
    const field = fields.get(traitKey(usualName))
    const name = field ? shownName(sheet, field) : usualName
    const rating: number | undefined = field ? get(sheet, field.path) : ratings.get(traitKey(name))
    return {
      name,
      usualName,
      kind,
      group,
      rating: rating ?? 0,
      held: field ? Boolean(rating) || sheet.defaultPool === undefined : rating !== undefined,
      specialty: specialties.get(traitKey(usualName)) ?? specialties.get(traitKey(name)),
    }
  })
}

/** The traits that her sheet shows. While it is edited, those that her kind seldom has are there to be rated. */
export function shownTraits(lists: TraitLists, sheet: Partial<TraitSheet>, isEditing = false): Trait[] {
  const { lacks = [], seldom = [] } = beingOf(lists, sheet) ?? {}
  return listTraits(lists, sheet).filter(
    ({ kind, rating }) => !lacks.includes(kind) && (isEditing || rating > 0 || !seldom.includes(kind)),
  )
}

export function shownTraitsOf(rules: TraitRules, world: World, sheet: object): Trait[] {
  return shownTraits(listsOf(rules, world), sheet)
}

export function traitsOf(rules: TraitRules, world: World, sheet: object): Trait[] {
  return listTraits(listsOf(rules, world), sheet)
}

/** Sheets and switches never change in place, and a correction decides every later roll again, so each is indexed once. */
const indexes = new WeakMap<object, { rules: TraitRules; switches: object; byName: Map<string, Trait> }>()

/** A trait by its name or its new name, in any letter case. Undefined if neither the sheet nor the game knows it. */
export function findTrait(
  rules: TraitRules,
  world: World,
  sheet: Partial<TraitSheet>,
  name: string,
): Trait | undefined {
  const switches = campaignState.get(world).rules
  let index = indexes.get(sheet)
  if (index?.rules !== rules || index.switches !== switches) {
    const named = traitsOf(rules, world, sheet).flatMap((trait) =>
      [trait.name, trait.usualName].map((known) => [traitKey(known), trait] as const),
    )
    // Where two answer to one name, the first has it.
    indexes.set(sheet, (index = { rules, switches, byName: new Map(named.toReversed()) }))
  }
  return index.byName.get(traitKey(name))
}

export const kindHeadings = {
  attribute: 'Attributes',
  ability: 'Abilities',
  background: 'Backgrounds',
  other: 'Other traits',
} satisfies Record<(typeof traitKinds)[number], string>
