import { invariant, must } from '../../engine/invariant';
import type { Debt as Owed } from '../../engine/tournament/journal';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { refundEntry } from '../entries/refund';
import { registerWithin } from '../entries/register';
import { briefTransaction, isLockTimeout } from '../lock-timeout';
import type { Database, Sql } from '../pool';
import { lockTournament } from '../tournaments/lock';
import { lockWallet, post, type Account } from './ledger';
import { issueTicket } from './tickets';

const RETRY_SECONDS = 5;

/** Every other debt is the pool's to pay. */
const PAYERS: Partial<Record<Owed['kind'], Account>> = {
  'fee-refund': 'fees',
  bounty: 'bounties',
  'own-bounty': 'bounties',
};

export interface Settlement {
  /** Debts paid by this call. If it is the limit, there may be more. */
  paid: number;
  /** Members whose credits or tickets changed. */
  playerIds: string[];
  /** Events whose debts were paid. */
  tournamentIds: string[];
  /** Targets that gained an entry. */
  enteredIds: string[];
  /** For the log. What failed is tried again by a later call. */
  failures: Error[];
}

interface Debt {
  kind: Owed['kind'];
  amount: string;
  entryId: string;
  userId: string;
  tournamentId: string;
  bot: boolean;
  targetId: string | null;
  seatCostCents: Cents | null;
}

/** Pays open debts, each in its own transaction, then registers those who have won a seat. */
export async function settleDebts(db: Database, limit: number): Promise<Settlement> {
  const paid: Debt[] = [];
  const failures: Error[] = [];

  // The events take turns. A time in the future means that the clock has been set back.
  const open = await db.sql<{ id: number; tournamentId: string }[]>`
    select id, tournament_id from tournament_debts
    where settled_at is null and (failed_at is null
      or failed_at not between now() - make_interval(secs => ${RETRY_SECONDS}) and now())
    order by failed_at nulls first, row_number() over (partition by tournament_id order by id), id
    limit ${limit}`;
  const lockedIds = new Set<string>();
  for (const { id, tournamentId } of open) {
    if (lockedIds.has(tournamentId)) continue;
    try {
      const debt = await briefTransaction(db, (tx) => payDebt(tx, id));
      if (debt) paid.push(debt);
    } catch (cause) {
      failures.push(new Error(`Debt ${id} could not be paid`, { cause }));
      if (isLockTimeout(cause)) lockedIds.add(tournamentId);
      await db.sql`update tournament_debts set failed_at = now() where id = ${id}`;
    }
  }

  const seated: Seat[] = [];
  const seats = await db.sql<Seat[]>`
    select id as ticket_id, user_id, bound_for as tournament_id from tickets
    where bound_for is not null order by created_at`;
  for (const seat of seats) {
    if (lockedIds.has(seat.tournamentId)) continue;
    try {
      if (await briefTransaction(db, (tx) => takeSeat(tx, seat))) seated.push(seat);
    } catch (cause) {
      failures.push(new Error(`Ticket ${seat.ticketId} could not be entered`, { cause }));
      if (isLockTimeout(cause)) lockedIds.add(seat.tournamentId);
    }
  }

  const members = [...paid.filter((debt) => !debt.bot), ...seated];
  return {
    paid: paid.length,
    playerIds: [...new Set(members.map((member) => member.userId))],
    tournamentIds: [...new Set(paid.map((debt) => debt.tournamentId))],
    enteredIds: [...new Set(seated.map((seat) => seat.tournamentId))],
    failures,
  };
}

/** Null if another caller has paid it, or is paying it now. */
async function payDebt(tx: Sql, id: number): Promise<Debt | null> {
  const [debt] = await tx<Debt[]>`
    update tournament_debts d set settled_at = now()
    from tournament_entries e, profiles p, tournaments t
    where d.id = (
        select id from tournament_debts where id = ${id} and settled_at is null
        for no key update skip locked)
      and e.id = d.entry_id and p.id = e.user_id and t.id = d.tournament_id
    returning d.kind, d.amount, d.entry_id, e.user_id, d.tournament_id, p.is_bot as bot, t.target_id,
      t.prize_plan -> 'seatCostCents' as seat_cost_cents`;
  if (!debt) return null;

  const { kind, entryId, userId, tournamentId } = debt;
  const cents = toCents(debt.amount);
  const about = { cause: `debt:${id}`, entryId, userId, tournamentId };
  const payee = debt.bot ? 'bots' : 'wallet';
  if (kind === 'refund') {
    await refundEntry(tx, { entryId, userId, tournamentId });
  } else if (kind === 'seat' && !debt.bot) {
    // Where every entry wins a seat, the rest of the pool comes with it in credits.
    const valueCents = must(debt.seatCostCents, 'a seat has a cost');
    invariant(cents >= valueCents, 'a seat is worth at least its cost');
    const boundFor = must(debt.targetId, 'a seat has a target');
    const ticketId = await issueTicket(tx, { userId, valueCents, wonIn: tournamentId, boundFor });
    const postings = { pool: -cents, tickets: valueCents, wallet: cents - valueCents };
    await post(tx, [{ ...about, kind, ticketId, postings }]);
  } else {
    const payer = PAYERS[kind] ?? 'pool';
    await post(tx, [{ ...about, kind, postings: { [payer]: -cents, [payee]: cents } }]);
  }
  return debt;
}

interface Seat {
  ticketId: string;
  userId: string;
  tournamentId: string;
}

/** It is tried once. A winner who is refused, or who unregisters later, keeps the ticket. */
async function takeSeat(tx: Sql, seat: Seat): Promise<boolean> {
  await lockTournament(tx, seat.tournamentId);
  await lockWallet(tx, seat.userId);
  const due = await tx`
    update tickets set bound_for = null where id = ${seat.ticketId} and bound_for is not null`;
  if (due.count === 0) return false;

  // Whether to re-enter is the player's own choice.
  const registered = await tx`
    select from tournament_registrations
    where tournament_id = ${seat.tournamentId} and user_id = ${seat.userId}`;
  return registered.length === 0 && (await registerWithin(tx, { ...seat, vouchedFor: true })).ok;
}
