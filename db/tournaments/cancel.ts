import type { CancelReason } from '../../engine/tournament/feed';
import { fromCents } from '../cents';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { appendFeed } from './feed';
import { lockTournament } from './lock';

export type CancelRefusal = 'no-such-event' | 'already-started' | 'enough-players';

/** Records what everybody is owed. `settleDebts` then pays it. */
export function cancelBeforeStart(
  db: Database,
  id: string,
  reason: CancelReason,
): Promise<Outcome<CancelRefusal>> {
  return db.transaction((tx) => cancelWithin(tx, id, reason));
}

/** `cancelBeforeStart` for a caller that has more to write in the same transaction. */
export async function cancelWithin(
  tx: Sql,
  id: string,
  reason: CancelReason,
): Promise<Outcome<CancelRefusal>> {
  const event = await lockTournament(tx, id);
  if (!event) return refuse('no-such-event');
  if (event.status !== 'registering') return refuse('already-started');
  if (reason === 'too-few-players' && event.entries >= event.minPlayers) {
    return refuse('enough-players');
  }

  await tx`
    update tournaments
    set status = 'cancelled', registration_open = false, overdue = false, ended_at = now()
    where id = ${id}`;
  await tx`
    insert into tournament_debts (tournament_id, entry_id, kind, amount)
    select tournament_id, id, 'refund', ${fromCents(event.buyInCents + event.feeCents)}
    from tournament_entries where tournament_id = ${id} and status = 'waiting' order by entry_order`;
  await appendFeed(tx, id, { type: 'cancelled', reason, refunded: true });
  return { ok: true };
}
