import { mannerBefore, type Manner } from '../spheres'
import type { Design } from './design'
import { nearNode } from './modifiers'
import type { Surroundings } from './surroundings'

/** The parts of a cast that the scene bears on. */
type Affected = Pick<Design, 'manner' | 'modifiers'>

/** A cast being written follows the scene. What `changed` leaves out stays as it was chosen. */
export function afterSceneChange(
  { manner = 'coincidental', modifiers = [] }: Partial<Affected>,
  { witnesses, node }: Partial<Surroundings>,
): Affected {
  return {
    manner: witnesses === undefined ? manner : mannerBefore(witnesses, manner),
    modifiers: node === undefined ? modifiers : nearNode(modifiers, node),
  }
}

/** Witnesses make vulgar magic witnessed, and a Node eases it. A scene with neither takes nothing away. */
export function inScene(
  design: Partial<Affected>,
  { witnesses, node }: Partial<Surroundings> = {},
): Affected {
  return afterSceneChange(design, { witnesses: witnesses || undefined, node: node || undefined })
}

/** The witnesses and the Node belong to the scene, so a rote leaves them behind. */
export function outOfScene(design: Partial<Affected>): Affected {
  return afterSceneChange(design, { witnesses: false, node: 0 })
}

/** The step up from coincidental takes in the witnesses. Choosing vulgar again overrules the scene. */
export function mannerChosen(previous: Manner, chosen: Manner, scene?: Partial<Surroundings>): Manner {
  return previous === 'coincidental' ? inScene({ manner: chosen }, scene).manner : chosen
}
