import { InvalidArgumentError } from 'commander'

export function wholeNumber(written: string): number {
  if (!/^\d{1,15}$/.test(written)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(written)
}

export function portNumber(written: string): number {
  if (wholeNumber(written) > 65_535) throw new InvalidArgumentError('A port is from 0 to 65535.')
  return Number(written)
}
