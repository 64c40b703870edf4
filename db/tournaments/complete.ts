import { invariant, must } from '../../engine/invariant';
import { toCents } from '../cents';
import { post } from '../credits/ledger';
import { briefTransaction } from '../lock-timeout';
import type { Database, Sql } from '../pool';
import { expireTickets } from '../seasons/final';
import { scoreCompletedEvent } from '../seasons/score';
import { lockSeasons } from '../seasons/season';

/**
 * Closes the books of each event that has ended and owes nothing more, and returns their ids. One
 * whose pool does not add up is reported to `onFailure` and left open, and the rest go on.
 */
export async function completeEvents(
  db: Database,
  onFailure: (error: Error) => void,
): Promise<string[]> {
  const due = await db.sql<{ id: string }[]>`
    select id from tournaments t
    where ended_at is not null and settled_at is null
      and not exists (select from tournament_debts where tournament_id = t.id and settled_at is null)`;
  const completed = [];
  for (const { id } of due) {
    try {
      if (await briefTransaction(db, (tx) => complete(tx, id))) completed.push(id);
    } catch (cause) {
      onFailure(new Error(`The books of event ${id} could not be closed`, { cause }));
    }
  }
  return completed;
}

async function complete(tx: Sql, id: string): Promise<boolean> {
  await lockSeasons(tx);
  const [event] = await tx<{ guaranteed: string }[]>`
    update tournaments set settled_at = now(), registration_open = false,
      status = case status when 'cancelled' then status else 'completed' end
    where id = ${id} and settled_at is null returning guaranteed`;
  if (!event) return false;

  const [pool] = await tx<{ balance: string }[]>`
    select coalesce(sum(p.amount), 0) as balance
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.tournament_id = ${id} and p.account = 'pool'`;
  const { balance } = must(pool);
  const overlayCents = -toCents(balance);
  invariant(
    overlayCents >= 0 && overlayCents <= toCents(event.guaranteed),
    `a pool that is left with ${balance} is within its guarantee`,
  );
  const postings = { overlay: -overlayCents, pool: overlayCents };
  await post(tx, [{ cause: `overlay:${id}`, kind: 'overlay', tournamentId: id, postings }]);
  await scoreCompletedEvent(tx, id);
  await expireTickets(tx, id);
  return true;
}
