/** Moving the credits and tickets that a corrected result calls for. */

import { lockWallet } from '../../db/credits/ledger';
import { issueTicket, markRevoked } from '../../db/credits/tickets';
import { findSeatTicket, type ResultRow } from '../../db/integrity/corrections';
import type { Placing } from '../../engine/integrity/correct-results';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { moveCredits, type Work } from '../command';
import { emptyIfClosed } from '../credits/closed-wallets';

export interface Repayment {
  cause: string;
  tournamentId: string;
  targetId: string | null;
  seatCostCents: Cents;
  note: string;
}

/**
 * Pays an entry what it has gained, or takes back what it has lost. A seat that has been played
 * counts at its cost. No wallet goes below zero: the house makes up the rest, which is returned.
 */
export async function repay(
  work: Work,
  { cause, tournamentId, targetId, seatCostCents, note }: Repayment,
  entry: ResultRow,
  after: Placing,
): Promise<Outcome<'seat-in-use', { shortfallCents: Cents }>> {
  const { tx } = work;
  const { entryId, playerId: userId } = entry;
  const gainCents = after.prizeCents - entry.prizeCents;
  if (gainCents === 0 && after.seatWon === entry.seatWon) return { ok: true, shortfallCents: 0 };
  const transfer = { cause, kind: 'correction', userId, tournamentId, entryId, note } as const;
  if (entry.house) {
    await moveCredits(work, [{ ...transfer, postings: { pool: -gainCents, bots: gainCents } }]);
    return { ok: true, shortfallCents: 0 };
  }

  const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
  let ticketId: string | undefined;
  let [ticketCents, shortfallCents] = [0, 0];
  if (after.seatWon && !entry.seatWon) {
    const seat = { userId, valueCents: seatCostCents, wonIn: tournamentId };
    ticketId = await issueTicket(tx, { ...seat, boundFor: targetId ?? undefined });
    ticketCents = seatCostCents;
  } else if (entry.seatWon && !after.seatWon) {
    const ticket = must(await findSeatTicket(tx, entryId), 'a seat became a ticket');
    if (ticket.inUse) return refuse('seat-in-use');
    if (ticket.status === 'held') {
      ticketId = ticket.id;
      ticketCents = -must(await markRevoked(tx, userId, ticket.id));
    }
    // The house has had this one back already, and passes it on.
    if (ticket.status === 'revoked') shortfallCents = seatCostCents;
  }

  const dueCents = gainCents - ticketCents + shortfallCents;
  const walletCents = Math.max(dueCents, -balanceCents);
  shortfallCents += walletCents - dueCents;
  const postings = {
    pool: -gainCents,
    tickets: ticketCents,
    wallet: walletCents,
    grants: -shortfallCents,
  };
  await moveCredits(work, [{ ...transfer, ticketId, postings }]);
  await emptyIfClosed(work, userId, cause);
  return { ok: true, shortfallCents };
}
