import { claimDebt, listOpenDebts, markDebtFailed } from '../../db/credits/debts';
import { lockWallet, type Account } from '../../db/credits/ledger';
import { issueTicket, listWonSeats, unbindTicket, type WonSeat } from '../../db/credits/tickets';
import { listEntryStatuses } from '../../db/entries/entries';
import { isLockTimeout } from '../../db/lock-timeout';
import { enqueue } from '../../db/messages/queue';
import { lockTournament } from '../../db/tournaments/listing';
import { firstOpenFlight } from '../../engine/event/flights';
import { invariant, must } from '../../engine/invariant';
import { LESS_BOUNTY, type Debt } from '../../engine/tournament/journal';
import { moveCredits, transactBriefly, type ClubServices, type Work } from '../command';
import { refundEntry, refundLessBounty } from '../entries/payments';
import { register } from '../entries/register';
import { emptyIfClosed } from './closed-wallets';

/** Every other debt is the pool's to pay. */
const PAYERS: Partial<Record<Debt['kind'], Account>> = {
  'fee-refund': 'fees',
  bounty: 'bounties',
  'own-bounty': 'bounties',
};

export interface Settlement {
  /** Debts paid by this call. If it is the limit, there may be more. */
  paid: number;
  /** For the log. What failed is tried again by a later call. */
  failures: Error[];
}

/** Pays open debts, each in its own transaction, then registers those who have won a seat. */
export async function settleDebts(services: ClubServices, limit: number): Promise<Settlement> {
  const { sql } = services.db;
  const settlement: Settlement = { paid: 0, failures: [] };
  const lockedIds = new Set<string>();
  function fail(what: string, tournamentId: string, cause: unknown): void {
    settlement.failures.push(new Error(what, { cause }));
    if (isLockTimeout(cause)) lockedIds.add(tournamentId);
  }
  for (const { id, tournamentId } of await listOpenDebts(sql, limit)) {
    if (lockedIds.has(tournamentId)) continue;
    try {
      if (await transactBriefly(services, (work) => payDebt(work, id))) settlement.paid++;
    } catch (cause) {
      fail(`Debt ${id} could not be paid`, tournamentId, cause);
      await markDebtFailed(sql, id);
    }
  }
  for (const seat of await listWonSeats(sql)) {
    if (lockedIds.has(seat.tournamentId)) continue;
    await transactBriefly(services, (work) => takeSeat(work, seat)).catch((cause: unknown) =>
      fail(`Ticket ${seat.ticketId} could not be entered`, seat.tournamentId, cause),
    );
  }
  return settlement;
}

async function payDebt(work: Work, id: number): Promise<boolean> {
  const debt = await claimDebt(work.tx, id);
  if (!debt) return false;
  if (debt.recordedOnly) return true;
  const { kind, cents, entryId, userId, tournamentId } = debt;
  const about = { cause: `debt:${id}`, entryId, userId, tournamentId };
  if (kind === 'refund' && debt.cause === LESS_BOUNTY) {
    await refundLessBounty(work, { entryId, userId, tournamentId }, debt.house ? 'bots' : 'wallet');
  } else if (kind === 'refund') {
    await refundEntry(work, { entryId, userId, tournamentId });
  } else if (kind === 'seat' && !debt.house) {
    // Where every entry wins a seat, the rest of the pool comes with it in credits.
    const valueCents = must(debt.seatCostCents, 'a seat has a cost');
    invariant(cents >= valueCents, 'a seat is worth at least its cost');
    const boundFor = must(debt.targetId, 'a seat has a target');
    const ticketId = await issueTicket(work.tx, {
      userId,
      valueCents,
      wonIn: tournamentId,
      boundFor,
    });
    const postings = { pool: -cents, tickets: valueCents, wallet: cents - valueCents };
    await moveCredits(work, [{ ...about, kind, ticketId, postings }]);
  } else {
    const postings = { [PAYERS[kind] ?? 'pool']: -cents, [debt.house ? 'bots' : 'wallet']: cents };
    await moveCredits(work, [{ ...about, kind, postings }]);
  }
  if (!debt.house && cents > 0 && (kind === 'prize' || kind === 'seat')) {
    const facts = { cents, ticket: kind === 'seat' };
    await enqueue(work.tx, { kind: 'won', tournamentId, userIds: [userId], facts });
  }
  if (!debt.house) await emptyIfClosed(work, userId, about.cause);
  return true;
}

/** It is tried once. A winner who is refused, or who unregisters later, keeps the ticket. */
async function takeSeat(work: Work, seat: WonSeat): Promise<void> {
  const { tx } = work;
  const target = must(await lockTournament(tx, seat.tournamentId));
  await lockWallet(tx, seat.userId);
  if (!(await unbindTicket(tx, seat.ticketId))) return;
  // A satellite that was sent to another target may name a flight which that does not have.
  const named = target.days && (seat.flight ?? Infinity) < target.days.length;
  const flight = named ? seat.flight : target.days && firstOpenFlight(target.days);
  // Whether to re-enter is the player's own choice.
  const earlier = await listEntryStatuses(tx, seat.tournamentId, seat.userId, flight);
  if (earlier.length === 0) await register(work, { ...seat, flight, vouchedFor: true });
}
