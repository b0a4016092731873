export const isMac = navigator.platform.startsWith('Mac')

/** What this keyboard calls the key that shortcuts are held with. */
export const controlKey = isMac ? '⌘' : 'Ctrl'
