import { withEveryCard, type SeenHand } from '../../engine/history/seen';
import type { Sealer } from '../../runtime/sealing';
import { recordAdminAct } from '../log/acts';
import { refuse, type Outcome } from '../outcome';
import { PAGE_SIZE } from '../paging';
import type { Database, Sql } from '../pool';
import { containing } from '../text';
import { findListing } from '../tournaments/details';
import { appendFeed } from '../tournaments/feed';
import { lockTournament } from '../tournaments/lock';
import { selectHands, unsealCards } from './stored-hand';

export interface HandMatch {
  id: number;
  number: number;
  tableNumber: number;
  eventName: string;
  /** Milliseconds since 1970. */
  startedAt: number;
}

export type OpeningRefusal = 'no-such-hand' | 'event-not-over' | 'cards-lost';

/**
 * The hand with this number in the whole room, then those with this number in their event, latest
 * first. `eventName` keeps only the events whose name contains it.
 */
export async function searchHands(sql: Sql, number: number, eventName = ''): Promise<HandMatch[]> {
  const rows = await sql<(Omit<HandMatch, 'startedAt'> & { startedAt: Date })[]>`
    select h.id, h.number, h.table_number, t.name as event_name, h.started_at
    from private.hands h join tournaments t on t.id = h.tournament_id
    where t.name ilike ${containing(eventName)} and h.id in (
      select ${number}::bigint
      union all
      select (select id from private.hands where tournament_id = e.id and number = ${number}::bigint)
      from tournaments e where e.name ilike ${containing(eventName)})
    order by h.id = ${number}::bigint desc, h.id desc limit ${PAGE_SIZE}`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}

/** The only way to a folded card. Each look goes into the admins' log and the event's feed. */
export function openFoldedCards(
  db: Database,
  sealer: Sealer,
  admin: { id: string; name: string },
  handId: number,
): Promise<Outcome<OpeningRefusal, Pick<SeenHand, 'cards'>>> {
  return db.transaction(async (tx) => {
    const [row] = await selectHands(tx, tx`where h.id = ${handId}`);
    if (!row) return refuse('no-such-hand');
    const { tournamentId, record } = row;
    await lockTournament(tx, tournamentId);
    if (!(await findListing(tx, tournamentId))?.endedAt) return refuse('event-not-over');
    const holeCards = unsealCards(row, sealer);
    if (!holeCards) return refuse('cards-lost');

    const text = `looked at the folded cards of hand ${record.number}`;
    await recordAdminAct(tx, { adminId: admin.id, text, tournamentId });
    await appendFeed(tx, tournamentId, { type: 'admin-act', by: admin.name, text });
    return { ok: true, cards: withEveryCard({ record, holeCards }).cards };
  });
}
