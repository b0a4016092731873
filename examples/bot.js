// A chat bot without the chat. Each line of input is a message such as "Priya: ana wp -1".
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const program = fileURLToPath(new URL('../bin/spell-ledger.js', import.meta.url))
const api = spawn(process.execPath, [program, 'api', ...process.argv.slice(2)], {
  stdio: ['pipe', 'pipe', 'inherit'],
})
api.on('exit', (code) => code !== 0 && process.exit(code ?? 1))
const replies = createInterface({ input: api.stdout })[Symbol.asyncIterator]()

/** One call out, one reply back. */
async function send(call) {
  api.stdin.write(`${JSON.stringify(call)}\n`)
  const { value, done } = await replies.next()
  if (done) process.exit(1)
  const reply = JSON.parse(value)
  if (!reply.ok) throw new Error(reply.error.message)
  return reply
}

/** It reads as the players do, so that nothing secret reaches the chat. */
async function answer(message) {
  const [, author, line] = message.match(/^(?:(\w+): )?(.*)/)
  const { view: read } = await send({ type: 'quick.read', line, audience: 'players' })
  if (!read.entry) return read.fault
  if (read.entry.breaches.length > 0) return read.entry.breaches.join(' ')
  // A refusal from the true table may quote a secret figure, so it is never repeated.
  const { entry } = await send({ ...read.entry.call, author }).catch(() => ({}))
  if (!entry) return 'The Storyteller must enter this one.'
  const { view } = await send({ type: 'entry.show', entry, audience: 'players' }).catch(() => ({}))
  if (!view) return 'Noted, in secret.'
  const sentence = view.line.sentence.map((phrase) => phrase.text ?? phrase).join('')
  const dice = view.line.rolls.map((roll) => `[${roll.dice.map((die) => die.face).join(' ')}]`)
  return [sentence, ...dice, view.line.outcome?.text].filter(Boolean).join(' ')
}

for await (const message of createInterface({ input: process.stdin })) {
  console.log(await answer(message).catch((error) => error.message))
}
api.stdin.end()
