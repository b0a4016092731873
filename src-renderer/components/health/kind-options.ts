import { damageKinds } from '@shared/table/base/rolls/damage-kinds'

export const damageKindOptions = damageKinds.map((kind) => [kind, kind] as const)
