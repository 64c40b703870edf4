import { insertStaffEntry } from '../../db/entries/staff-entries';
import { lockGuest } from '../../db/guests/guests';
import type { Listing } from '../../db/tournaments/listing';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Newcomer } from '../../live/subjects';
import { commitHouseMoney } from '../credits/director-cap';
import { register } from '../entries/register';
import { guestNamed } from '../guests/guests';
import type { StaffWork } from '../staff';
import type { DirectorRefusal } from './orders';

/** Enters a member, who pays as usual, or a guest, whom the house stakes. */
export async function checkIn(
  work: StaffWork,
  event: Listing,
  who: Newcomer,
): Promise<Outcome<DirectorRefusal, { entryId: string; playerId: string; reEntry: boolean }>> {
  const { tx, staff } = work;
  const player = 'guestName' in who ? await guestNamed(work, who.guestName) : null;
  if (player?.ok === false) return player;
  const userId = 'playerId' in who ? who.playerId : (player?.id ?? '');
  const isGuest = (await lockGuest(tx, userId)) !== null;

  const entered = await register(work, {
    tournamentId: event.id,
    userId,
    vouchedFor: true,
    atTheDoor: true,
  });
  if (!entered.ok) return entered;
  const { entryId } = entered;
  if (!event.recordedOnly) {
    if (isGuest && !(await commitHouseMoney(work, staff, event.id, event.buyInCents, { entryId })))
      return refuse('over-cap');
    if (!isGuest && userId !== staff.id) await insertStaffEntry(tx, entryId, userId, staff.id);
  }
  return { ...entered, playerId: userId };
}
