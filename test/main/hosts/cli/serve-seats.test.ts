import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listeningAddress } from '@main/hosts/cli/arguments'
import { run } from '../../../support/program'
import { scratchPath } from '../../../support/scratch'

test.each([
  ['192.168.1.20', { address: '192.168.1.20' }],
  ['0.0.0.0:4000', { address: '0.0.0.0', port: 4000 }],
  ['localhost:0', { address: '127.0.0.1', port: 0 }],
  ['::1', { address: '::1' }],
  ['[::1]:4000', { address: '::1', port: 4000 }],
])('--seats reads %s', (written, read) => {
  expect(listeningAddress(written)).toEqual(read)
})

test.each(['', 'my laptop', '192.168.1', '192.168.1.20:70000'])('--seats refuses “%s”', (written) => {
  expect(() => listeningAddress(written)).toThrow(/must be an address|port is from/)
})

test('serve says why the seats cannot open, prints no address, and ends', async () => {
  const file = scratchPath()
  vi.stubEnv('SPELL_LEDGER_HOME', scratchPath('home'))
  onTestFinished(() => void vi.unstubAllEnvs())
  run(['new', file])
  const squatter = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')
  const taken = `127.0.0.1:${(squatter.address() as AddressInfo).port}`
  expect(run(['serve', file, '--no-open', '--seats', taken])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'The seats cannot open on 127.0.0.1: that port is in use.\n',
  })
  expect(run(['serve', '--no-open', '--seats', '127.0.0.1'])).toMatchObject({ status: 2 })
})
