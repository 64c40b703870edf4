import type { Sql } from '../pool';

/** A drawn face's name, or an upload. */
export type AvatarChoice = { face: string } | { image: Buffer };

export interface StoredAvatar {
  id: string;
  bot: boolean;
  /** Both are null for somebody who has made no choice. */
  face: string | null;
  image: Buffer | null;
}

export function readAvatars(sql: Sql, ids: string[]): Promise<StoredAvatar[]> {
  return sql<StoredAvatar[]>`
    select p.id, p.is_bot as bot, a.face, a.image
    from profiles p left join private.avatars a on a.user_id = p.id
    where p.id = any(${ids}::uuid[])`;
}

export async function saveAvatar(tx: Sql, userId: string, choice: AvatarChoice): Promise<void> {
  const face = 'face' in choice ? choice.face : null;
  const image = 'image' in choice ? choice.image : null;
  await tx`
    insert into private.avatars (user_id, face, image) values (${userId}, ${face}, ${image})
    on conflict (user_id) do update set face = excluded.face, image = excluded.image`;
  await outdateAvatars(tx);
}

/** Returns whether there was one. */
export async function deleteAvatar(tx: Sql, userId: string): Promise<boolean> {
  const deleted = await tx`delete from private.avatars where user_id = ${userId} returning user_id`;
  if (deleted.length > 0) await outdateAvatars(tx);
  return deleted.length > 0;
}

/** Not a count, which a restored backup would repeat with other pictures. */
async function outdateAvatars(tx: Sql): Promise<void> {
  await tx`update private.room set avatars_version = left(gen_random_uuid()::text, 8)`;
}
