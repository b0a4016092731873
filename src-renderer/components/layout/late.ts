import { once } from 'es-toolkit'
import { h, ref, shallowRef, type Component, type FunctionalComponent } from 'vue'

const loaders: (() => Promise<void>)[] = []
const isLoaded = ref(false)

/** Fetches every `late` component. Whatever places the focus in one waits for this. */
export const loadLate = once(async (): Promise<void> => {
  await Promise.all(loaders.map((load) => load()))
  isLoaded.value = true
})

/** The same wait, for a template. */
export function isLateLoaded(): boolean {
  void loadLate()
  return isLoaded.value
}

/**
 * A component that the first screen does without. Unlike Vue's async components, it can be fetched before anyone asks
 * for it, and is then drawn at once, so a form has its fields by the very next key.
 */
export function late<Drawn extends Component>(source: () => Promise<{ default: Drawn }>): Drawn {
  const loaded = shallowRef<Component>()
  const load = once(() => source().then((module) => void (loaded.value = module.default), reportError))
  loaders.push(load)
  const StandIn: FunctionalComponent = (_, { attrs, slots }) => {
    void load()
    return loaded.value && h(loaded.value, attrs, slots)
  }
  StandIn.inheritAttrs = false
  // It passes on every prop, listener and slot.
  return StandIn as Drawn
}
