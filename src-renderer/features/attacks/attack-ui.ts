import type { Component } from 'vue'

/** What a game adds to the forms of an attack. Each `v-model` is the draft, whose `type` tells the step. */
export interface AttackUi {
  /** In the first row of `attack.begin`, in place of the difficulty. Props: `forecast`. */
  Terms?: Component
  /** After the dice among the figures, in place of the difficulty. Props: `forecast`. */
  Figures?: Component
  /** In the sum under the odds of the attack roll, in place of the wound to expect: `<li>` rows. Props: `forecast`. */
  Stakes?: Component
}
