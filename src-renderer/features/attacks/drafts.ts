import { omit } from 'es-toolkit'
import { counted } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { AttackView } from '@shared/table/features/attacks/attack-view'
import type { Step } from '@shared/table/features/attacks/attacks'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import { defineDraft } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { nameOptions, type Option } from '@renderer/drafts/fields'
import type { Questions } from '@renderer/drafts/reads'
import type { ListedCharacter } from '@shared/table/readers/views/off-stage'
import { opponentsOf } from '../rolls/opposition/opposing'

export type AttackDraft = Draft<'attack.begin'>
export type StepDraft = Draft<'attack.defend' | 'attack.damage' | 'attack.soak'>

/** The choice of no weapon, in a list of weapons. */
const unarmed = ''

export function weaponOptions(attacker?: CharacterView): Option<string>[] {
  const weapons = attacker?.items?.filter(({ kind, active }) => kind === 'weapon' && active) ?? []
  return [...nameOptions(weapons), [unarmed, 'no weapon']]
}

/** Which of the `weaponOptions` a draft means. An extra takes its first unless it is told otherwise. */
export function weaponIn(draft: AttackDraft, attacker?: CharacterView): string {
  const implied = attacker?.group && !draft.unarmed && (draft.firstWeapon ?? weaponOptions(attacker)[0]?.[0])
  return draft.weapon ?? (implied || unarmed)
}

/** The fields that choose one of the `weaponOptions`. Without a `choice`, her first. */
export function withWeapon(
  attacker?: CharacterView,
  choice?: string,
): Pick<AttackDraft, 'weapon' | 'unarmed'> {
  const first = weaponOptions(attacker)[0]?.[0]
  const chosen = choice ?? first
  if (attacker?.group && chosen === first) return { weapon: undefined, unarmed: undefined }
  return { weapon: chosen || undefined, unarmed: attacker?.group && !chosen ? true : undefined }
}

/** Whom she could attack, the likeliest first. Those who are down come last. */
export function targetsOf(table: TableView | undefined, attacker?: CharacterView): ListedCharacter[] {
  const others = attacker ? opponentsOf(table, attacker.game, attacker.id) : []
  const down = new Set(table?.characters.filter(({ health }) => health?.down).map(({ id }) => id))
  return others.toSorted((one, other) => Number(down.has(one.id)) - Number(down.has(other.id)))
}

/** Whom she attacked `last`, while that one is up and on stage; or else the likeliest. */
function firstTarget(table: TableView, attacker?: CharacterView, last?: AttackDraft): string | undefined {
  const targets = targetsOf(table, attacker)
  const again = targets.find(({ id, offStage }) => id === last?.defender && !offStage)
  return (again && !characterOf(table, again.id)?.health?.down ? again : targets[0])?.id
}

export function rollsDefence(table: TableView | undefined, game?: string): boolean {
  return table?.attackGames?.find((one) => one.game === game)?.rollsDefence ?? true
}

export function stepIn({ type }: { type: string }): Step {
  return type.replace('attack.', '') as Step
}

export function rollerIn(attack: AttackView | undefined, step: Step): string | undefined {
  return step === 'defend' || step === 'soak' ? attack?.defender : attack?.character
}

export function openAttack(table: TableView | undefined, id?: string): AttackView | undefined {
  return table?.pending.find(({ attack }) => attack?.id === id && attack)?.attack
}

const unplanned = ['type', 'id', 'note', 'secret', 'override', 'decline', 'landed', 'savedSoak']

/** What `attack.plan` is asked about any step that is being written. */
export function planOf(draft: AttackDraft | StepDraft): Questions['attack.plan']['fields'] | undefined {
  if (!(draft.type === 'attack.begin' ? draft.character && draft.defender : draft.attack)) return undefined
  return { ...omit<Record<string, unknown>, string>({ ...draft }, unplanned), step: stepIn(draft) }
}

export const attackDraft = defineDraft({
  type: 'attack.begin',
  label: 'Attack',
  submit: 'Attack',
  who: 'character',
  offered: (table, actor) =>
    (actor ? [actor.game] : table.campaign.games).some((name) =>
      table.attackGames?.some(({ game }) => game === name),
    ),
  blank({ table, character, call, lastInFight }) {
    const isChosen = 'weapon' in call || call.unarmed
    return { defender: firstTarget(table, character, lastInFight), ...(!isChosen && withWeapon(character)) }
  },
  // A weapon is its owner's, and a target that was chosen stays if the new attacker can have it.
  handOver({ table, character, draft, lastInFight }) {
    const targets = targetsOf(table, character)
    const isSameSide = characterOf(table, draft.character)?.npc === character?.npc
    const kept = isSameSide ? targets.find(({ id }) => id === draft.defender) : undefined
    const unstyled = { style: undefined, range: undefined, defenceBonus: undefined }
    const isSameGame = characterOf(table, draft.character)?.game === character?.game
    const defender = kept?.id ?? firstTarget(table, character, lastInFight)
    return { ...withWeapon(character), ...(!isSameGame && unstyled), defender }
  },
})

const step = {
  follows: true,
  fleeting: ['traits', 'pool', 'bonusDice', 'difficulty'],
  actor: (draft: StepDraft, table: TableView) => rollerIn(openAttack(table, draft.attack), stepIn(draft)),
}

export const defenceDraft = defineDraft({ ...step, type: 'attack.defend', label: 'Defend', submit: 'Defend' })

export const damageDraft = defineDraft({
  ...step,
  type: 'attack.damage',
  label: 'Roll an attack’s damage',
  submit: 'Roll',
})

export const soakDraft = defineDraft({
  ...step,
  type: 'attack.soak',
  label: 'Soak an attack',
  submit: 'Soak',
})

export const dropDraft = defineDraft({
  type: 'attack.drop',
  label: 'Drop an attack',
  submit: 'Drop it',
  follows: true,
  fields: [
    {
      key: 'attack',
      label: 'Attack',
      control: 'select',
      options: ({ table }) =>
        table.pending.flatMap(({ attack, detail }): Option[] => (attack ? [[attack.id, detail]] : [])),
    },
  ],
})

/** What a step is about, as it reads after "Ana defends against", "rolls damage on" or "soaks". */
export function describeBlow(table: TableView | undefined, attack: AttackView, step: Step): string {
  const name = (id: string): string => characterOf(table, id)?.name ?? 'Someone'
  const { character, defender, weaponName, damage, damageKind, successes } = attack
  if (step === 'damage') return `${name(defender)}${weaponName ? `, with ${weaponName}` : ''}`
  const blow = `${name(character)}’s ${weaponName ?? 'attack'}`
  if (step === 'soak') return damage === undefined ? blow : `${damage} ${damageKind} from ${blow}`
  return successes === undefined ? blow : `${blow}, with ${counted(successes, 'success', 'successes')}`
}
