import { maxBy, pickBy } from 'es-toolkit'
import { computed, type Ref } from 'vue'
import type { Reads } from '@shared/contract'
import { damageChosen } from '@shared/games/mage/design/choices'
import type { Rote } from '@shared/games/mage/design/design'
import { afterSceneChange, inScene, mannerChosen } from '@shared/games/mage/design/in-scene'
import { excludes, type Modifier } from '@shared/games/mage/design/modifiers'
import type { Surroundings } from '@shared/games/mage/design/surroundings'
import type { MageView } from '@shared/games/mage/game'
import type { Forecast } from '@shared/games/mage/odds/cast-forecast'
import { cultSlip } from '@shared/games/mage/slips'
import { describeSpheres, sphereLevels, type Manner, type Spheres } from '@shared/games/mage/spheres'
import type { Problem } from '@shared/ledger/model/refusal'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import { defineDraft } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { wondersFor, type WonderView } from './belongings'
import { castOf, chosenGrants, designOf } from './rotes'

/** A cast being written, with the fields that its blank fills. */
export type CastDraft = Draft<
  'cast.begin',
  | 'character'
  | 'effect'
  | 'spheres'
  | 'manner'
  | 'modifiers'
  | 'targets'
  | 'duration'
  | 'threshold'
  | 'potency'
  | 'participants'
  | 'cult'
>

export function mageOf(table: TableView | undefined, id: string | undefined): MageView | undefined {
  const character = characterOf(table, id)
  return character?.game === 'mage' ? (character as MageView) : undefined
}

function bestOf(spheres: Spheres = {}): Spheres {
  const best = maxBy(sphereLevels(spheres), ([, dots]) => dots)
  return best ? { [best[0]]: best[1] } : {}
}

export const castDraft = defineDraft({
  type: 'cast.begin',
  label: 'Begin a cast',
  submit: 'Cast',
  who: 'character',
  blank({ table, character, call }) {
    const [own, wonders] = [mageOf(table, character?.id)?.sheet.spheres ?? {}, wondersFor(table, character)]
    // Someone who has no Spheres of her own can only mean her Wonder.
    const wonder = wonders.find(({ id }) =>
      call.wonder ? id === call.wonder : sphereLevels(own).length === 0,
    )
    return {
      effect: '',
      wonder: wonder?.id,
      spheres: bestOf(wonder?.figures.spheres ?? own),
      manner: 'coincidental',
      modifiers: [],
      targets: 0,
      duration: 0,
      threshold: 0,
      potency: 1,
      participants: [],
      cult: 0,
      roll: { quintessence: 0 },
    }
  },
  fleeting: ['quintessence', 'aidedBy'],
  call: ({ heals, patients, grants, grantsTo }) => ({
    patients: heals ? patients : undefined,
    grants: chosenGrants(grants),
    grantsTo: chosenGrants(grants) && grantsTo,
  }),
  scene: {
    of: ({ table }) => ({ number: table.campaign.scene, ...table.surroundings }),
    follow(draft, now, before) {
      if (!before) return inScene(draft, now)
      // Within a scene, only what has changed overrules her own choice. A new scene settles both afresh.
      const isNews = (value: unknown, name: keyof typeof now): boolean =>
        now.number !== before.number || value !== before[name]
      return afterSceneChange(draft, pickBy(now, isNews) as Partial<Surroundings>)
    },
  },
  handOver: ({ table, draft, character }) => ({
    ...(draft.wonder && { wonder: wondersFor(table, character).find(({ id }) => id === draft.wonder)?.id }),
    ...(draft.effect && { spheres: draft.spheres }),
    ...(draft.modifiers?.some(({ item }) => item) && {
      modifiers: draft.modifiers.filter(({ item }) => !item),
    }),
    participants: draft.participants?.filter((one) => one.character !== character?.id),
  }),
  query({ table, draft }) {
    const owner = mageOf(table, draft.cultOwner ?? draft.character)
    return owner && cultSlip(draft.cult ?? 0, owner)
  },
})

/** What `cast.plan` is asked. The effect's name and method are left out, so that typing them causes no read. */
export function castPlanOf(draft: CastDraft): Reads['cast.plan']['fields'] {
  const { character, participants, cult, cultOwner, wonder, using, aidedBy, roll } = draft
  const design = { ...designOf(draft), method: undefined, grants: chosenGrants(draft.grants) }
  return { ...design, aidedBy, character, participants, cult, cultOwner, wonder, using, roll }
}

interface Casting {
  caster: Readonly<Ref<MageView | undefined>>
  /** Those that she could cast with, and the one that she does. */
  wonders: Readonly<Ref<WonderView[]>>
  wonder: Readonly<Ref<WonderView | undefined>>
  /** The Spheres and rotes that the cast can draw on: the Wonder's, or else her own. */
  source: Readonly<Ref<{ spheres: Spheres; rotes: Rote[] } | undefined>>
  /** Its Spheres, in her own words for them. */
  spheres: Readonly<Ref<string>>
  forecast: Ref<Forecast | undefined>
  problem: Ref<Problem | undefined>
  setManner(manner?: Manner): void
  setDamage(damage?: boolean): void
  recall(rote: Rote): void
  setWonder(id?: string): void
  isUsing(instrument: Modifier): boolean
  toggleInstrument(instrument: Modifier): void
}

/** What a cast's form shows, and the choices in it that change more than one field. */
export function useCast(draft: Ref<CastDraft>, table: Readonly<Ref<TableView | undefined>>): Casting {
  const caster = computed(() => mageOf(table.value, draft.value.character))
  const spheres = computed(() => describeSpheres(draft.value.spheres, caster.value?.sheet.names))
  const { view: forecast, problem } = useMomentRead('cast.plan', () =>
    spheres.value ? castPlanOf(draft.value) : undefined,
  )
  const wonders = computed(() => wondersFor(table.value, caster.value))
  const wonder = computed(() => wonders.value.find(({ id }) => id === draft.value.wonder))
  const source = computed(() => wonder.value?.figures ?? caster.value?.sheet)
  const isUsing = ({ item }: Modifier): boolean => draft.value.modifiers.some((one) => one.item === item)
  return {
    caster,
    wonders,
    wonder,
    source,
    setWonder(id) {
      draft.value.wonder = id || undefined
      const known = source.value?.spheres ?? {}
      const isBeyond = sphereLevels(draft.value.spheres).some(([sphere, dots]) => dots > (known[sphere] ?? 0))
      if (isBeyond) draft.value.spheres = bestOf(known)
    },
    isUsing,
    toggleInstrument(instrument) {
      const { kind } = instrument
      const others = draft.value.modifiers.filter((one) => !kind || !excludes(one.kind, kind))
      draft.value.modifiers = isUsing(instrument) ? others : [...others, { ...instrument }]
    },
    spheres,
    forecast,
    problem,
    setManner(manner = 'coincidental') {
      draft.value.manner = mannerChosen(draft.value.manner, manner, table.value?.surroundings)
    },
    setDamage: (damage) => Object.assign(draft.value, damageChosen(draft.value, damage)),
    recall(rote) {
      const cast = castOf(rote)
      Object.assign(draft.value, cast, inScene(cast, table.value?.surroundings))
    },
  }
}
