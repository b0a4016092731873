/** Runs in the page. Resolves with the page's clock just after the first frame in which `selector` has new text. */
export function painted(selector: string, old?: string): Promise<number> {
  return new Promise((resolve) => {
    const look = () => {
      if ([...document.querySelectorAll(selector)].at(-1)?.textContent === old) return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now())
        port2.postMessage('after the frame')
      })
    }
    const observer = new MutationObserver(look)
    observer.observe(document, { childList: true, subtree: true })
    look()
  })
}
