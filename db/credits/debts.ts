import type { Debt } from '../../engine/tournament/journal';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import { forRows, type Write } from '../play/rows';
import type { Sql } from '../pool';

const RETRY_SECONDS = 5;

export interface ClaimedDebt {
  kind: Debt['kind'];
  cause: string;
  cents: Cents;
  entryId: string;
  userId: string;
  tournamentId: string;
  /** The house paid for the entry, which is a bot's or a guest's, and keeps what it wins. */
  house: boolean;
  recordedOnly: boolean;
  targetId: string | null;
  seatCostCents: Cents | null;
}

export function insertDebts(tournamentId: string, debts: readonly Debt[]): Write[] {
  return forRows(
    debts.map(({ entryId, kind, cents, cause = '' }) => ({
      entry_id: entryId,
      kind,
      amount: fromCents(cents),
      cause,
    })),
    (tx, json) => tx`
      insert into public.tournament_debts (tournament_id, entry_id, kind, amount, cause)
      select ${tournamentId}, entry_id, kind, amount, cause
      from json_to_recordset(${json}::text::json)
        as debt (entry_id uuid, kind text, amount numeric, cause text)`,
  );
}

/** The events take turns. A time of failure in the future means that the clock has been set back. */
export function listOpenDebts(
  sql: Sql,
  limit: number,
): Promise<{ id: number; tournamentId: string }[]> {
  return sql<{ id: number; tournamentId: string }[]>`
    select id, tournament_id from tournament_debts
    where settled_at is null and (failed_at is null
      or failed_at not between now() - make_interval(secs => ${RETRY_SECONDS}) and now())
    order by failed_at nulls first, row_number() over (partition by tournament_id order by id), id
    limit ${limit}`;
}

/** Marks it paid. Null if another caller has paid it, or is paying it now. */
export async function claimDebt(tx: Sql, id: number): Promise<ClaimedDebt | null> {
  const [debt] = await tx<(Omit<ClaimedDebt, 'cents'> & { amount: string })[]>`
    update tournament_debts d set settled_at = now()
    from tournament_entries e, profiles p, tournaments t
    where d.id = (
        select id from tournament_debts where id = ${id} and settled_at is null
        for no key update skip locked)
      and e.id = d.entry_id and p.id = e.user_id and t.id = d.tournament_id
    returning d.kind, d.cause, d.amount, d.entry_id, e.user_id, d.tournament_id, t.target_id,
      p.is_bot or e.guest_id is not null as house, t.recorded_only,
      t.prize_plan -> 'seatCostCents' as seat_cost_cents`;
  return debt ? { ...debt, cents: toCents(debt.amount) } : null;
}

export async function markDebtFailed(sql: Sql, id: number): Promise<void> {
  await sql`update tournament_debts set failed_at = now() where id = ${id}`;
}
