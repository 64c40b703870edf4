import { toCents } from '../cents';
import { post, type Account } from '../credits/ledger';
import type { Sql } from '../pool';

/**
 * Reverses the entry's payment and those for the chips that it was sold, so a ticket comes back as
 * that ticket and a bot's to the house.
 */
export async function refundEntry(
  tx: Sql,
  entry: { entryId: string; userId: string; tournamentId: string },
): Promise<void> {
  const paid = await tx<{ account: Account; amount: string; ticketId: string | null }[]>`
    select p.account, sum(p.amount) as amount, max(t.ticket_id::text) as ticket_id
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.entry_id = ${entry.entryId} and (t.kind = 'entry' or t.cause in (
      select 'purchase:' || id from tournament_purchases
      where entry_id = ${entry.entryId} and status = 'used'))
    group by p.account`;
  const ticketId = paid.find((row) => row.account === 'tickets')?.ticketId ?? undefined;
  const postings = Object.fromEntries(paid.map((row) => [row.account, -toCents(row.amount)]));

  await post(tx, [
    { ...entry, cause: `refund:${entry.entryId}`, kind: 'refund', ticketId, postings },
  ]);
  if (ticketId) await tx`update tickets set status = 'held' where id = ${ticketId}`;
}
