import { lockMember } from '../../db/members/profiles';
import { deleteAvatar, saveAvatar } from '../../db/pictures/avatars';
import { refuse, type Outcome } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';
import type { ActOnMember } from '../members/manage';
import { asAdmin } from '../staff';
import { readPicture, type PictureRefusal } from './read-picture';

/** A face's name, a file, or null for the face that the member began with. */
export type AvatarWish = { face: string } | { upload: Buffer } | null;

export async function setAvatar(
  services: ClubServices,
  memberId: string,
  wish: AvatarWish,
): Promise<Outcome<PictureRefusal | 'no-such-member'>> {
  const read = wish && 'upload' in wish ? await readPicture(wish.upload, 'avatar') : wish;
  if (read && 'refusal' in read) return read;
  return transact(services, async ({ tx }) => {
    if (!(await lockMember(tx, memberId))) return refuse('no-such-member');
    await (read ? saveAvatar(tx, memberId, read) : deleteAvatar(tx, memberId));
    return { ok: true };
  });
}

/** The member gets back the face that they began with. */
export function removeAvatar(
  services: ClubServices,
  { adminId, memberId }: ActOnMember,
): Promise<Outcome<'no-such-member' | 'already-changed'>> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    if (!(await lockMember(tx, memberId))) return refuse('no-such-member');
    if (!(await deleteAvatar(tx, memberId))) return refuse('already-changed');
    await log({ type: 'remove-avatar' }, { memberId });
    return { ok: true };
  });
}
