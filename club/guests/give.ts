import {
  findGiftClash,
  listOpenSeasonsOf,
  moveResults,
  retireGuest,
  type Gift,
  type GiftClash,
} from '../../db/guests/give';
import { lockGuest } from '../../db/guests/guests';
import { logName } from '../../db/log/acts';
import { lockMember } from '../../db/members/profiles';
import { rescore } from '../../db/seasons/score';
import { lockSeasons } from '../../db/seasons/season';
import { refuse, type Outcome } from '../../engine/outcome';
import type { ClubServices } from '../command';
import { passTickets } from '../seasons/final';
import { asAdmin } from '../staff';

export type Given =
  Outcome<'no-such-guest' | 'no-such-member', { events: number }> | ({ ok: false } & GiftClash);

/** The member takes the guest's places, knockouts, points and tickets, and the guest is no more. */
export function giveGuestResults(
  services: ClubServices,
  adminId: string,
  gift: Gift,
): Promise<Given> {
  const { guestId, memberId } = gift;
  return asAdmin<Given>(services, adminId, async (work) => {
    const { tx, log } = work;
    await lockSeasons(tx);
    const member = await lockMember(tx, memberId);
    if (!member || member.status === 'pending') return refuse('no-such-member');
    const guest = await lockGuest(tx, guestId);
    if (!guest) return refuse('no-such-guest');
    const clash = await findGiftClash(tx, gift);
    if (clash) return { ok: false, ...clash };

    const seasons = await listOpenSeasonsOf(tx, guestId);
    const events = await moveResults(tx, gift);
    await passTickets(work, gift);
    await retireGuest(tx, gift);
    for (const season of seasons) await rescore(tx, season);
    const nameIds = [await logName(tx, guest.name, { userId: memberId })];
    await log({ type: 'give-guest' }, { memberId, nameIds });
    return { ok: true, events };
  });
}
