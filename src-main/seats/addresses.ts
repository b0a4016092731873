import { networkInterfaces } from 'node:os'
import { sortBy } from 'es-toolkit'
import type { OfferedAddress } from '@shared/seat-links'

export const loopback = '127.0.0.1'

/** What VPNs, containers and virtual machines call their adapters. A phone on the Wi-Fi reaches none of them. */
const virtual =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec)|vpn|virtual|vmware|tailscale|wireguard|zerotier|nordlynx|hamachi|wsl/i

/** Home routers hand out the first of these far more often than the others. */
const privateRanges = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

function rangeRank({ address }: OfferedAddress): number {
  const rank = privateRanges.findIndex((range) => range.test(address))
  return rank === -1 ? privateRanges.length : rank
}

const kinds: OfferedAddress['kind'][] = ['network', 'virtual', 'loopback']

/** This machine's addresses, with the one that the table's phones are likeliest to reach first. */
export function offeredAddresses(interfaces = networkInterfaces()): OfferedAddress[] {
  const offered = Object.entries(interfaces).flatMap(([adapter, addresses = []]) =>
    addresses
      // An adapter gives itself a 169.254 address when it has found no network.
      .filter(({ family, address }) => family === 'IPv4' && !address.startsWith('169.254.'))
      .map(({ address, internal }): OfferedAddress => ({
        address,
        adapter,
        kind: internal ? 'loopback' : virtual.test(adapter) ? 'virtual' : 'network',
      })),
  )
  return sortBy(offered, [({ kind }) => kinds.indexOf(kind), rangeRank])
}
