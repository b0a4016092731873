import { union, xor } from 'es-toolkit'
import { computed, type Ref } from 'vue'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import {
  abilityPriceAp,
  activeKinds,
  fallbacks,
  itemKinds,
  levels,
  type Fallback,
} from '@shared/games/mastery/vocabulary'
import { signed } from '@shared/ledger/wording/words'
import { type Option } from '@renderer/drafts/fields'
import { basedOn, newSide } from './sides'

type Choice = Option<string>
type Aid = NonNullable<SideDraft['aid']>[number]
type Picked = 'augmentWith' | 'items' | 'wounds'

interface PickGroup {
  legend: string
  picks: { key: string; label: string; amount: string }[]
}

interface SideChoices {
  /** One of `bases`. A rating's or an item's value has a prefix, because it may be called anything. */
  base: Ref<string>
  bases: Ref<Choice[]>
  /** One of `abilities`, which is empty unless the base is an ability sphere. */
  ability: Ref<string>
  abilities: Ref<Choice[]>
  /** What she can bring from her sheet, beside her base. */
  groups: Ref<Record<Picked, PickGroup>>
  toggle(field: Picked, key: string): void
  needsRitual: Ref<boolean>
  /** Calls on a virtue, which is played if it is not on the table yet, or on none. */
  callOn(virtue: string | undefined): void
  aidFrom(character: string): Aid | undefined
  /** Has another hero help or bless with one of her ratings or, without one, stand by. */
  setAid(character: string, trait?: string, as?: Aid['as']): void
}

/** A hero's ratings, as the choice of what she aids with. */
export function ratingOptions({ sheet }: HeroView): Choice[] {
  return Object.entries(sheet.ratings).map(([trait, rating]) => [trait, `${trait} ${ratingText(rating)}`])
}

/** The choices that one side of a contest has, wherever it is drawn. */
export function useSideChoices(side: Ref<SideDraft>, hero: () => HeroView | undefined): SideChoices {
  const ratings = computed(() => Object.entries(hero()?.sheet.ratings ?? {}))
  const items = computed(() => Object.entries(hero()?.sheet.items ?? {}))

  const bases = computed((): Choice[] => {
    const actives = items.value.filter(([, { kind }]) => activeKinds.includes(kind))
    const amounts = new Map([
      ...actives.map(([name, { bonus }]) => [name, signed(bonus)] as const),
      ...ratings.value.map(([name, rating]) => [name, ratingText(rating)] as const),
    ])
    const { trait } = side.value
    const names = union(
      ratings.value.map(([name]) => name),
      [...amounts.keys(), ...(trait ? [trait] : [])],
    )
    return [
      ...names.map((name): Choice => [`trait:${name}`, `${name} ${amounts.get(name) ?? ''}`.trim()]),
      ['typed', 'Rating'],
      ...Object.entries(fallbacks).map(([key, { label, rating }]): Choice => [
        key,
        `${label}: ${ratingText(rating)}`,
      ]),
    ]
  })

  function chooseBase(chosen: string): void {
    const own = side.value
    const cleared = { base: undefined, trait: undefined, fallback: undefined, ability: undefined }
    Object.assign(own, cleared, { buyAbility: undefined, missingAbility: undefined })
    if (chosen.startsWith('trait:')) {
      const trait = chosen.slice('trait:'.length)
      own.augmentWith &&= own.augmentWith.filter((name) => name !== trait)
      own.items &&= own.items.filter((name) => name !== trait)
      Object.assign(own, basedOn(hero(), trait))
    } else if (chosen === 'typed') Object.assign(own, newSide())
    else own.fallback = chosen as Fallback
  }

  /** What is picked but has left the sheet stays listed, so that it can be unticked. */
  function group(field: Picked, legend: string, held: PickGroup['picks']): PickGroup {
    const gone = (side.value[field] ?? []).filter((key) => !held.some((pick) => pick.key === key))
    const picks = [
      ...held.filter(({ key }) => key !== side.value.trait),
      ...gone.map((key) => ({ key, label: field === 'wounds' ? 'damage' : key, amount: 'no longer held' })),
    ]
    return { legend, picks }
  }

  const aidFrom = (id: string): Aid | undefined => side.value.aid?.find(({ character }) => character === id)

  return {
    aidFrom,
    setAid(character, trait, as = aidFrom(character)?.as ?? 'help') {
      const rest = side.value.aid?.filter((aid) => aid.character !== character) ?? []
      side.value.aid = trait ? [...rest, { character, trait, as }] : rest
    },
    bases,
    base: computed({
      get: () => (side.value.trait ? `trait:${side.value.trait}` : (side.value.fallback ?? 'typed')),
      set: chooseBase,
    }),
    abilities: computed((): Choice[] => {
      const sphere = hero()?.sheet.spheres[side.value.trait ?? '']
      if (sphere?.kind !== 'ability' && !side.value.ability) return []
      return [
        ...(sphere?.abilities ?? []).map((name): Choice => [`has:${name}`, name]),
        ['none', 'No ability fits'],
        ['buy', `Buy one, ${abilityPriceAp} AP`],
      ]
    }),
    ability: computed({
      get: () => (side.value.buyAbility ? 'buy' : side.value.ability ? `has:${side.value.ability}` : 'none'),
      set(chosen: string) {
        side.value.ability = chosen.startsWith('has:') ? chosen.slice('has:'.length) : undefined
        side.value.buyAbility = chosen === 'buy' || undefined
        side.value.missingAbility = undefined
      },
    }),
    groups: computed(() => ({
      augmentWith: group(
        'augmentWith',
        'Augment with',
        ratings.value.map(([key, rating]) => ({ key, label: key, amount: ratingText(rating) })),
      ),
      items: group(
        'items',
        'Bonuses',
        items.value.map(([key, { kind, bonus }]) => ({
          key,
          label: key,
          amount: `${signed(bonus)}, ${itemKinds[kind]}`,
        })),
      ),
      wounds: group(
        'wounds',
        'Relevant damage',
        (hero()?.damage ?? []).map(({ id, label, level }) => ({ key: id, label, amount: levels[level] })),
      ),
    })),
    toggle: (field, key) => (side.value[field] = xor(side.value[field] ?? [], [key])),
    needsRitual: computed(
      () => side.value.augmentWith?.some((name) => hero()?.sheet.spheres[name]?.kind === 'ritual') ?? false,
    ),
    callOn(virtue) {
      side.value.virtueName = virtue
      side.value.playVirtue = (virtue !== undefined && !hero()?.sheet.virtues[virtue]?.onTable) || undefined
      if (!virtue) side.value.virtueStory = undefined
    },
  }
}
