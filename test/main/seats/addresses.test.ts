import { expect, test } from 'vitest'
import { offeredAddresses } from '@main/seats/addresses'

const at = (address: string, internal = false) => [
  { address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' },
]

test.each([
  [
    'Linux, with containers and a VPN',
    {
      lo: at('127.0.0.1', true),
      docker0: at('172.17.0.1'),
      virbr0: at('192.168.122.1'),
      tun0: at('10.8.0.6'),
      wlp3s0: at('10.0.0.23'),
    },
    ['10.0.0.23', '192.168.122.1', '10.8.0.6', '172.17.0.1', '127.0.0.1'],
  ],
  [
    'Windows, with WSL and an unplugged cable',
    {
      'vEthernet (WSL)': at('172.20.0.1'),
      'VirtualBox Host-Only Network': at('192.168.56.1'),
      Ethernet: at('169.254.3.4'),
      'Wi-Fi': [...at('fe80::1'), ...at('192.168.1.40')],
    },
    ['192.168.1.40', '192.168.56.1', '172.20.0.1'],
  ],
  [
    'macOS, on a phone’s hotspot',
    { lo0: at('127.0.0.1', true), utun4: at('100.101.7.8'), en0: at('172.20.10.2') },
    ['172.20.10.2', '100.101.7.8', '127.0.0.1'],
  ],
])('the Wi-Fi is offered first on %s', (_, interfaces, order) => {
  expect(offeredAddresses(interfaces as any).map(({ address }) => address)).toEqual(order)
})
