import type { Phrase } from '@shared/ledger/wording/telling'

/** Invisible, and enough to stop a chat reading a mention. */
const breaker = '\u200b'

/** A link runs to the next space, less the punctuation of the sentence around it. It holds nothing that could end it. */
const linkOrMarkup = /(https?:\/\/[^\s<>`]*[^\s<>`.,:;!?"'”’)\]])|[\\`*_~|[\]<>#&]|@/g

/** Users' text as Markdown that shows it as typed, on one line. A link goes in angle brackets, which keep it whole. */
export function markdownText(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(linkOrMarkup, (found, link?: string) => {
    if (link) return `<${link}>`
    return found === '@' ? `@${breaker}` : `\\${found}`
  })
}

const emphasis = { name: '**', title: '*', debt: '' }

export function markdownSentence(sentence: readonly Phrase[]): string {
  return sentence
    .map((phrase) =>
      typeof phrase === 'string'
        ? markdownText(phrase)
        : emphasis[phrase.style] + markdownText(phrase.text.trim()) + emphasis[phrase.style],
    )
    .join('')
}
