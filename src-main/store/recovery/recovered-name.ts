import { parse } from 'node:path'

/** Whether a file was made from another here: restored, salvaged, or saved as one machine's version. */
export function isRecovered(path: string): boolean {
  return / (as (of|on .+) \d{4}-\d\d-\d\d( \d\d\.\d\d)?|salvaged)( \d+)?$/.test(parse(path).name)
}
