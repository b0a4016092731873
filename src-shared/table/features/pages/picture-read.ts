import { z } from 'zod'
import { Refusal } from '@shared/ledger/model/refusal'
import { pictureAddress } from '@shared/table/base/sheets/sheet-schemas'
import { defineRead } from '@shared/table/base/declaring/reader'
import { digestAt, pictureSizes } from '@shared/table/base/pictures'

export const showPicture = defineRead({
  type: 'picture.show',
  summary:
    'A picture as a `data:` address: WebP, scaled and without its metadata. The players get only one that they have been shown.',
  fields: {
    picture: pictureAddress,
    size: z.enum(pictureSizes).default('page').describe('`mark` is a small square, for a portrait.'),
  },
  players: 'seen',
  answer(reader, { picture, size }): { url: string } {
    const base64 = reader.picture(digestAt(picture) ?? '', size)
    if (base64 === undefined) throw new Refusal('state', 'There is no such picture.', 'picture')
    return { url: `data:image/webp;base64,${base64}` }
  },
})
