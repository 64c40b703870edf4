import { readAvatars, type StoredAvatar } from '../../db/pictures/avatars';
import type { Sql } from '../../db/pool';
import { isId } from '../../db/text';
import { drawFace, drawNamedFace } from './draw-face';

export interface Picture {
  type: 'image/svg+xml' | 'image/webp';
  bytes: Buffer;
}

/** Each key is a player's id or a face's name, as `avatarKey` gives. Any other is left out. */
export async function loadAvatars(sql: Sql, keys: string[]): Promise<Map<string, Picture>> {
  const ids = keys.filter(isId);
  const stored = new Map((await readAvatars(sql, ids)).map((avatar) => [avatar.id, avatar]));
  const pictures = new Map<string, Picture>();
  for (const key of keys) {
    const picture = isId(key)
      ? await pictureOf(key, stored.get(key))
      : svg(await drawNamedFace(key));
    if (picture) pictures.set(key, picture);
  }
  return pictures;
}

export function dataUrlOf({ type, bytes }: Picture): string {
  // As text, drawings that share their parts compress to a quarter.
  return type === 'image/svg+xml'
    ? `data:${type},${bytes.toString().replace(/[%#]/g, encodeURIComponent)}`
    : `data:${type};base64,${bytes.toString('base64')}`;
}

async function pictureOf(id: string, stored: StoredAvatar | undefined): Promise<Picture | null> {
  if (stored?.image) return { type: 'image/webp', bytes: stored.image };
  if (stored?.face) return svg(await drawNamedFace(stored.face));
  return svg(await drawFace(stored?.bot ? 'peeps' : 'lorelei', id));
}

function svg(text: string | null): Picture | null {
  return text === null ? null : { type: 'image/svg+xml', bytes: Buffer.from(text) };
}
