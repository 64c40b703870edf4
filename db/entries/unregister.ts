import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { dropContribution } from '../shuffle/contributions';
import { isId } from '../text';
import { lockTournament } from '../tournaments/lock';
import { changeEntryCount } from './enrol';
import { refundEntry } from './refund';

export type UnregisterRefusal = 'no-such-event' | 'already-started' | 'not-registered';

interface Withdrawal {
  tournamentId: string;
  /** A member or a bot. */
  userId: string;
}

/** Until the start, a player gets back what they paid, in the form that they paid it. */
export function unregister(
  db: Database,
  withdrawal: Withdrawal,
): Promise<Outcome<UnregisterRefusal>> {
  return db.transaction((tx) => unregisterWithin(tx, withdrawal));
}

/** `unregister` for a caller that has more to write in the same transaction. */
export async function unregisterWithin(
  tx: Sql,
  { tournamentId, userId }: Withdrawal,
): Promise<Outcome<UnregisterRefusal>> {
  const event = await lockTournament(tx, tournamentId);
  if (!event) return refuse('no-such-event');
  if (event.status !== 'registering') return refuse('already-started');
  if (!isId(userId)) return refuse('not-registered');

  const [entry] = await tx<{ id: string; registrationId: string }[]>`
    update tournament_entries set status = 'withdrawn'
    where tournament_id = ${tournamentId} and user_id = ${userId} and status = 'waiting'
    returning id, registration_id`;
  if (!entry) return refuse('not-registered');

  await tx`delete from tournament_registrations where id = ${entry.registrationId}`;
  if (event.checkableShuffle) await dropContribution(tx, { tournamentId, userId });
  await refundEntry(tx, { entryId: entry.id, userId, tournamentId });
  await changeEntryCount(tx, tournamentId, -1);
  return { ok: true };
}
