import { deleteLogo, saveLogo } from '../../db/pictures/logo';
import type { Outcome } from '../../engine/outcome';
import type { ClubServices } from '../command';
import { asAdmin } from '../staff';
import { readPicture, type PictureRefusal } from './read-picture';

/** Null removes it. */
export async function setLogo(
  services: ClubServices,
  adminId: string,
  upload: Buffer | null,
): Promise<Outcome<PictureRefusal>> {
  const read = upload && (await readPicture(upload, 'logo'));
  if (read && !read.ok) return read;
  return asAdmin(services, adminId, async ({ tx, log }) => {
    if (read) await saveLogo(tx, read.image);
    if (read || (await deleteLogo(tx))) await log({ type: 'logo', removed: !read });
    return { ok: true };
  });
}
