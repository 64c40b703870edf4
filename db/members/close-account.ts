import { must } from '../../engine/invariant';
import { revokeTicket } from '../credits/grants';
import { lockWallet, post } from '../credits/ledger';
import { listTickets } from '../credits/tickets';
import { unregisterWithin } from '../entries/unregister';
import { refuse, type Outcome } from '../outcome';
import type { Database } from '../pool';
import { forgetNames } from './forget';
import { isLastAdmin, lockMember, retireProfile } from './manage';

export type CloseRefusal = 'no-such-member' | 'last-admin' | 'still-playing';

const NOTE = 'Account closed';

/**
 * Withdraws the member from coming events, whose ids it returns, and gives their credits and tickets
 * back to the house. Their results stay, under no name. The caller then deletes the Auth account.
 */
export function closeAccount(
  db: Database,
  userId: string,
): Promise<Outcome<CloseRefusal, { tournamentIds: string[] }>> {
  return db.transaction(async (tx) => {
    const member = await lockMember(tx, userId);
    if (!member) return refuse('no-such-member');
    if (await isLastAdmin(tx, member)) return refuse('last-admin');

    const events = await tx<{ id: string; status: string }[]>`
      select id, status from tournaments
      where ended_at is null and id in (
        select tournament_id from tournament_entries
        where user_id = ${userId} and status in ('waiting', 'playing'))
      order by id for no key update`;
    if (events.some(({ status }) => status !== 'registering')) return refuse('still-playing');
    for (const { id } of events) await unregisterWithin(tx, { tournamentId: id, userId });

    const cents = must(await lockWallet(tx, userId), 'a member has a wallet');
    const postings = { wallet: -cents, grants: cents };
    await post(tx, [{ cause: `closing:${userId}`, kind: 'removal', userId, note: NOTE, postings }]);
    for (const { id } of await listTickets(tx, userId)) await revokeTicket(tx, userId, id, NOTE);
    await retireProfile(tx, userId);
    await forgetNames(tx, userId, member.name);
    return { ok: true, tournamentIds: events.map(({ id }) => id) };
  });
}
