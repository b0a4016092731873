/** Quintessence and Paradox share these. */
export const wheelBoxes = 20

export function roomOnWheel(paradox: number): number {
  return Math.max(0, wheelBoxes - paradox)
}
