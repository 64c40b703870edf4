import type { Purchase } from '../../engine/tournament/entry';
import type { Sql } from '../pool';

export type WaitingPurchase = Purchase & { tournamentId: string };

/** The rebuys and add-ons whose chips have yet to arrive, earliest first. */
export async function findPurchases(
  sql: Sql,
  tournamentIds: readonly string[],
): Promise<WaitingPurchase[]> {
  return sql<WaitingPurchase[]>`
    select p.id, p.tournament_id, e.user_id as player_id, p.entry_id, p.kind
    from public.tournament_purchases p join public.tournament_entries e on e.id = p.entry_id
    where p.tournament_id = any (${tournamentIds as string[]}::uuid[]) and p.status = 'waiting'
    order by p.id`;
}
