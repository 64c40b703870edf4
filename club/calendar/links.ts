import { findSealedCalendarToken, storeCalendarLink } from '../../db/calendar/links';
import { newToken } from '../../db/secrets';
import type { ClubServices } from '../command';

type Keeper = Pick<ClubServices, 'db' | 'sealer'>;

const contextOf = (userId: string): string => `calendar ${userId}`;

/** Makes the member's private link. Any earlier one stops working. */
export async function renewCalendarLink({ db, sealer }: Keeper, userId: string): Promise<void> {
  const token = newToken();
  const sealed = sealer.seal(Buffer.from(token), contextOf(userId));
  await storeCalendarLink(db.sql, userId, token, sealed);
}

export async function readCalendarToken(
  { db, sealer }: Keeper,
  userId: string,
): Promise<string | null> {
  const sealed = await findSealedCalendarToken(db.sql, userId);
  return sealed && Buffer.from(sealer.open(sealed, contextOf(userId))).toString();
}
