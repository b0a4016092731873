/**
 * The book's only script: one leaf at a time, search, and the planner's sums. Its source is written into the file, so it
 * can use nothing from outside itself, and only what iOS 15.4 has.
 */
export function enliven(): void {
  const all = <Found extends HTMLElement>(selector: string, within: ParentNode = document): Found[] =>
    Array.from(within.querySelectorAll<Found>(selector))
  const leaves = all('.leaf')

  function turnTo(leaf: Element | undefined): void {
    for (const one of leaves) one.classList.toggle('open', one === leaf)
    const first = leaf?.parentElement?.querySelector('.leaf')
    for (const link of all<HTMLAnchorElement>('nav a'))
      link.setAttribute('aria-current', link.hash === `#${first?.id}` ? 'page' : 'false')
  }

  let found: HTMLElement | undefined

  function follow(): void {
    turnTo(leaves.find(({ id }) => `#${id}` === location.hash) ?? leaves[0])
    for (let fold = found?.closest('details'); fold; fold = fold.parentElement?.closest('details'))
      fold.open = true
    if (found) found.scrollIntoView({ block: 'center' })
    else scrollTo(0, 0)
    found = undefined
    if (location.hash === '#search') all('#search input')[0]?.focus()
  }

  function search(box: HTMLInputElement, results: HTMLElement, count: HTMLElement): void {
    const plain = (text: string | null): string =>
      (text ?? '').normalize('NFD').replace(/\p{M}/gu, '').replace(/’/g, "'").toLowerCase()
    const passages = all(
      '.leaf:not(#search, #nights, #pages) :is(h2, h3, h4, p:not(.turn), li, tr, pre, summary, blockquote)',
    )
      .filter((passage) => !passage.querySelector('p, li'))
      .map((passage) => ({ passage, text: plain(passage.textContent) }))
    box.addEventListener('input', () => {
      const words = plain(box.value).split(/\s+/).filter(Boolean)
      const hits =
        words.length > 0 ? passages.filter(({ text }) => words.every((word) => text.includes(word))) : []
      const rows = hits.slice(0, 100).map(({ passage }) => {
        const leaf = passage.closest('.leaf')
        const row = document.createElement('li')
        const link = document.createElement('a')
        const where = document.createElement('small')
        Object.assign(link, {
          href: `#${leaf?.id}`,
          textContent: passage.textContent,
          onclick: () => (found = passage),
        })
        where.textContent = leaf?.querySelector('h2')?.textContent ?? ''
        link.prepend(where)
        row.append(link)
        return row
      })
      results.replaceChildren(...rows)
      const shown = hits.length > rows.length ? `. These are the first ${rows.length}` : ''
      count.textContent = words.length > 0 ? `${hits.length} found${shown}.` : ''
    })
  }

  function plan(planner: HTMLElement): void {
    const [total, lines] = all('.plan b, .plan pre', planner)
    let left = Number(planner.dataset.left)
    let isUnpriced = false
    const asked = all<HTMLInputElement>('[data-line]', planner).flatMap((tick) => {
      const name = tick.closest('li')?.querySelector<HTMLInputElement>('.name')
      if (name) name.hidden = !tick.checked
      if (!tick.checked) return []
      left -= Number(tick.dataset.price ?? 0)
      isUnpriced ||= tick.dataset.price === undefined
      return `${tick.dataset.line}${name ? ` "${name.value.trim().replace(/"/g, "'")}"` : ''}`
    })
    if (!total || !lines) return
    total.textContent = `${left}`.replace('-', '−') + (isUnpriced ? ', less what the Storyteller asks' : '')
    total.classList.toggle('red', left < 0)
    lines.textContent = asked.join('\n')
  }

  const [box, count, results] = all('#search :is(input, p, ul)')
  if (box instanceof HTMLInputElement && results && count) search(box, results, count)
  for (const planner of all('.planner')) {
    planner.addEventListener('input', () => plan(planner))
    // A browser may put the ticks back as the page is opened again.
    addEventListener('pageshow', () => plan(planner))
  }
  addEventListener('hashchange', follow)
  addEventListener('beforeprint', () =>
    all<HTMLDetailsElement>('.pool').forEach((pool) => (pool.open = true)),
  )
  document.body.classList.add('lively')
  follow()
}
