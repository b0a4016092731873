import { counted } from '@shared/ledger/wording/words'
import { roomOnWheel } from './paradox/wheel'

export function wheelSlip(quintessence: number, paradox: number): string | undefined {
  const room = roomOnWheel(Math.max(0, paradox))
  if (quintessence <= room) return undefined
  return `${quintessence} Quintessence? ${paradox > 0 ? `Beside ${paradox} Paradox, the` : 'The'} wheel holds ${room}.`
}

/** A sheet that does give a Cult is held to it by the rules. */
export function cultSlip(
  dice: number,
  owner: { name: string; sheet: { cult?: number } },
): string | undefined {
  if (dice === 0 || owner.sheet.cult !== undefined) return undefined
  return `${counted(dice, 'Cult die', 'Cult dice')}? ${owner.name}’s sheet has no Cult.`
}
