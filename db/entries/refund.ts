import { toCents } from '../cents';
import { post, type Account } from '../credits/ledger';
import type { Sql } from '../pool';

/** Reverses the entry's payment, so a ticket comes back as that ticket and a bot's to the house. */
export async function refundEntry(
  tx: Sql,
  entry: { entryId: string; userId: string; tournamentId: string },
): Promise<void> {
  const paid = await tx<{ account: Account; amount: string; ticketId: string | null }[]>`
    select p.account, p.amount, t.ticket_id
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.cause = ${`entry:${entry.entryId}`}`;
  const ticketId = paid[0]?.ticketId ?? undefined;
  const postings = Object.fromEntries(paid.map((row) => [row.account, -toCents(row.amount)]));

  await post(tx, [
    { ...entry, cause: `refund:${entry.entryId}`, kind: 'refund', ticketId, postings },
  ]);
  if (ticketId) await tx`update tickets set status = 'held' where id = ${ticketId}`;
}
