import { lockWallet } from '../../db/credits/ledger';
import { listTickets } from '../../db/credits/tickets';
import { findMember } from '../../db/members/member';
import type { Work } from '../command';
import { grantCredits, takeBackTicket } from './grants';

const NOTE = 'Account closed';

/**
 * A closed account holds nothing. What it had, and whatever it is paid later, goes back to the
 * house. `cause` names the occasion.
 */
export async function emptyIfClosed(work: Work, userId: string, cause: string): Promise<void> {
  const { tx } = work;
  // The lock comes first, to wait for a closing that is under way.
  const cents = await lockWallet(tx, userId);
  if (cents === null || (await findMember(tx, userId))?.status !== 'deleted') return;
  await grantCredits(work, -cents, {
    cause: `closing:${cause}`,
    kind: 'removal',
    userId,
    note: NOTE,
  });
  for (const { id } of await listTickets(tx, userId)) await takeBackTicket(work, userId, id, NOTE);
}
