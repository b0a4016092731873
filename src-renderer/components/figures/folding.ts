import type { InjectionKey } from 'vue'

/** Provided as false by a form that has a page to itself, and so shows its sums even in a short window. */
export const foldsSumsKey: InjectionKey<boolean> = Symbol('folds sums')
