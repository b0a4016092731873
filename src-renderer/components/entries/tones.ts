/** The class that colours each result. */
export const tones = { succeeded: 'accent', botched: 'red', failed: '', open: '' }
