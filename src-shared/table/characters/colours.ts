import { z } from 'zod'

/** The colours that the window offers. Each has a shade for either theme. */
export const palette = ['blue', 'amber', 'green', 'mulberry', 'teal', 'violet', 'olive', 'slate'] as const

export const colour = z
  .string()
  .trim()
  .regex(/^(#[\da-f]{3}|#[\da-f]{6}|[a-z]{3,20})$/i, 'must be a colour’s name, or a code such as #1f5c94')
  .describe(`One of ${palette.join(', ')}; or another CSS colour name; or a code such as \`#1f5c94\`.`)
