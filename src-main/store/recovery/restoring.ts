import { join, parse } from 'node:path'
import { Refusal } from '@shared/ledger/model/refusal'
import { backupFolder, backupsOf } from '../file/backup-list'
import { saveCopy } from '../file/backups'
import { Damage, fileRefusal, Unusable } from '../file/faults'
import { withFile } from '../file/file'
import { freePath } from '../file/new-files'
import { buildCampaign } from './building'
import { salvage } from './salvage'
import { soundnessOf } from './soundness'

const beside = (path: string, remark: string): string =>
  freePath(parse(path).dir, parse(path).name, 'campaign', remark)

/** Copies a backup, if it is sound, to a new file beside the campaign. Neither of the two is changed. */
export async function restoreBackup(campaign: string, file: string): Promise<string> {
  const backup = backupsOf(campaign).find((candidate) => candidate.file === file)
  if (!backup) throw new Refusal('state', `There is no backup “${file}”.`, 'file')
  return withFile(join(backupFolder(campaign), file), async (source) => {
    const { fault } = await source.read(() => soundnessOf(source))
    if (fault) throw new Damage(file, fault)
    const path = beside(campaign, ` as of ${file.slice(0, 16)}`)
    await saveCopy(source, path)
    return path
  }).catch((error: unknown) => {
    throw error instanceof Unusable ? fileRefusal(file, 'is a damaged backup. Choose another') : error
  })
}

/** Makes a new file, beside a damaged campaign, of the entries before the damage. */
export async function salvageCampaign(campaign: string): Promise<string> {
  const path = beside(campaign, ' salvaged')
  await buildCampaign(path, salvage(campaign))
  return path
}
