import { z } from 'zod';
import { removeAvatar } from '../../club/pictures/avatar';
import { loadAvatars } from '../../club/pictures/load-avatars';
import { setLogo } from '../../club/pictures/logo';
import { readAvatars } from '../../db/pictures/avatars';
import { readLogo } from '../../db/pictures/logo';
import type { Sql } from '../../db/pool';
import { must } from '../../engine/invariant';
import { FACE_STYLES } from '../../engine/pictures/faces';
import { MAX_BODY_KB } from '../http/api/input';
import { operation } from '../http/api/operation';
import { requirePlayer } from '../members/api/players';
import { changeAvatar, faceName } from './acts.server';
import { logoPath } from './logo-path';
import { PICTURE_PROBLEMS } from './words';

const upload = z
  .string()
  .regex(/^[A-Za-z0-9+/]*={0,2}$/, 'Send the file in base64.')
  .describe(`A JPEG, PNG, WebP or GIF file in base64. The whole body may have ${MAX_BODY_KB} KB.`);

const avatarShape = z
  .object({
    face: z.string().nullable().describe('The name of the chosen face, if there is one.'),
    uploaded: z.boolean(),
    media_type: z.string().describe('`image/webp` for an upload, and otherwise `image/svg+xml`.'),
    image: z.string().describe('In base64.'),
  })
  .meta({ id: 'Avatar' });

const logoShape = z.object({
  path: z.string().nullable().describe('Where the room serves it. Null if there is none.'),
});

async function avatarJson(sql: Sql, id: string): Promise<z.input<typeof avatarShape>> {
  const { face, image } = must((await readAvatars(sql, [id]))[0]);
  const { type, bytes } = must((await loadAvatars(sql, [id])).get(id));
  return { face, uploaded: image !== null, media_type: type, image: bytes.toString('base64') };
}

async function logoJson(sql: Sql): Promise<z.input<typeof logoShape>> {
  const logo = await readLogo(sql);
  return { path: logo && logoPath(logo.version) };
}

export const pictureOperations = [
  operation({
    id: 'getAvatar',
    method: 'GET',
    path: '/players/{id}/avatar',
    summary: 'A player’s avatar',
    access: 'room',
    answer: avatarShape,
    run: async ({ context: { db }, params }) =>
      avatarJson(db.sql, (await requirePlayer(db.sql, params.id)).id),
  }),

  operation({
    id: 'setMyAvatar',
    method: 'PUT',
    path: '/me/avatar',
    summary: 'Choose a face, or upload a picture',
    description: 'With neither, you get back the face that you began with.',
    access: 'play',
    body: z
      .strictObject({
        face: faceName.describe(
          `A style and any number, such as \`peeps-17\`. The styles are ${FACE_STYLES.join(', ')}.`,
        ),
        image: upload,
      })
      .partial()
      .refine(
        ({ face, image }) => face === undefined || image === undefined,
        'Send a face or an image, and not both.',
      ),
    answer: avatarShape,
    refusals: PICTURE_PROBLEMS,
    async run({ context, caller: { member }, body: { face, image } }) {
      const chosen = face === undefined ? null : { face };
      const wish = image === undefined ? chosen : { upload: Buffer.from(image, 'base64') };
      const changed = await changeAvatar(context, member.id, wish);
      return changed.ok ? avatarJson(context.db.sql, member.id) : changed;
    },
  }),

  operation({
    id: 'removeAvatar',
    method: 'DELETE',
    path: '/members/{id}/avatar',
    summary: 'Remove a member’s avatar',
    access: 'club',
    answer: avatarShape,
    refusals: {
      'no-such-member': 'There is no such member.',
      'already-changed': 'They have the face that they began with.',
    },
    async run({ context, caller, params }) {
      const removed = await removeAvatar(context, {
        adminId: caller.member.id,
        memberId: params.id,
      });
      return removed.ok ? avatarJson(context.db.sql, params.id) : removed;
    },
  }),

  operation({
    id: 'setLogo',
    method: 'PUT',
    path: '/club/logo',
    summary: 'Upload or remove the club’s logo',
    access: 'club',
    body: z.strictObject({ image: upload.nullable() }),
    answer: logoShape,
    refusals: PICTURE_PROBLEMS,
    async run({ context, caller, body: { image } }) {
      const changed = await setLogo(
        context,
        caller.member.id,
        image === null ? null : Buffer.from(image, 'base64'),
      );
      return changed.ok ? logoJson(context.db.sql) : changed;
    },
  }),
];
