import { forRows, type Changes, type Write } from './rows';

/** Stores what is on sale, and what has become of the rebuys and add-ons that were paid for. */
export function writePurchases(changes: Changes): Write[] {
  const { t, journal } = changes;
  if (!t.progress.sale) return [];
  const outcomes = forRows(
    journal.purchases.map(({ purchase, used }) => ({
      id: purchase.id,
      status: used ? 'used' : 'refunded',
    })),
    (tx, json) => tx`
      update public.tournament_purchases p set status = c.status
      from json_to_recordset(${json}::text::json) as c (id bigint, status text) where p.id = c.id`,
  );
  if (!journal.milestone) return outcomes;

  const { phase } = t.progress.sale;
  const { tournamentId } = changes;
  // A milestone holds the lock that buying takes, so nothing is paid for after these have looked.
  const refundTheRest: Write = (tx) => tx`
    with unused as (
      update public.tournament_purchases set status = 'refunded'
      where tournament_id = ${tournamentId} and status = 'waiting' returning id, entry_id, price
    )
    insert into public.tournament_debts (tournament_id, entry_id, kind, amount, cause)
    select ${tournamentId}, entry_id, 'purchase-refund', price, id::text from unused order by id`;
  const recount: Write = (tx) => tx`
    update public.tournaments set sale_phase = ${phase}, purchased = (
      select coalesce(sum(price), 0) from public.tournament_purchases
      where tournament_id = ${tournamentId} and status <> 'refunded')
    where id = ${tournamentId}`;
  return [...outcomes, ...(phase === 'closed' ? [refundTheRest] : []), recount];
}
