import type { z } from 'zod'
import type { Decision } from '@shared/ledger/deciding/decision'
import type { Fields } from '@shared/ledger/model/commands'
import type { Parts } from '../feature'
import { changeExperience, experienceField } from '../pools/experience-pools'
import { sheetEditor } from '../sheets/sheets'

/** The schemas of the fields that features add to a purchase. Each adds its own to this type, with `declare module`. */
export interface PurchaseFields {}

type PurchaseShape = { pool: ReturnType<typeof experienceField> } & Pick<PurchaseFields, keyof PurchaseFields>

export type Purchase = Fields<PurchaseShape> & {
  /** The entry's own. Entries of the first two formats have none. */
  id?: string
  character: string
  amount: number
  on: string
  sheet: object
}

/** What a feature adds to anything that is bought with XP. */
export interface PurchaseRule {
  /** They must be optional, since stored commands lack them. */
  fields: z.ZodRawShape
  /** The ids that it may take, beside the entry's own. */
  claims?(id: string): string[]
  made(decision: Decision, purchase: Purchase & { id: string }): void
}

declare module '../feature' {
  interface Feature {
    purchase?(parts: Parts): PurchaseRule
  }
}

export interface Buying {
  fields: PurchaseShape
  claims(command: { id?: string }): string[]
  /** Takes the XP, changes the sheet, and brings whatever else was bought. */
  buy(decision: Decision, purchase: Purchase): void
}

/** What spending XP and granting a request share. */
export function buying(parts: Parts): Buying {
  const { games, features } = parts
  const editSheet = sheetEditor(games)
  const rules = features.flatMap((feature) => feature.purchase?.(parts) ?? [])
  return {
    fields: Object.assign({ pool: experienceField(games) }, ...rules.map(({ fields }) => fields)),
    claims: ({ id }) => (id ? rules.flatMap((rule) => rule.claims?.(id) ?? []) : []),
    buy(decision, purchase) {
      const { id, character, amount, sheet, pool } = purchase
      changeExperience(games, decision, character, { pool, by: -amount, reason: 'Spent', spent: true })
      if (Object.keys(sheet).length > 0) editSheet(decision, character, { sheet })
      if (id) for (const rule of rules) rule.made(decision, { ...purchase, id })
    },
  }
}
