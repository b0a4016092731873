import { computed, reactive } from 'vue'

/** Which of the page's two lines to the app have failed: its last call, or its stream of notices. */
export const broken = reactive({ calls: false, notices: false })

/** While this holds, what is on screen may be stale. */
export const isLost = computed(() => broken.calls || broken.notices)
