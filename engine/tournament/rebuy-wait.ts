/**
 * A table waits for those who have lost their last chips to say whether they will rebuy. The wait
 * is the end of the hand, so they count as left, nobody is moved, and those who do go out are
 * ranked and collected on as in any other hand.
 */
import { must } from '../invariant';
import { SECOND_MS } from '../units';
import type { Entry } from './entry';
import { hasChipsComing } from './purchases';
import { entryAt, playersAt, type Deal, type Table } from './table';
import { schedule, tableOf, tellPlayer, tellTable, type Tournament } from './tournament';

/** It lasts as long as an action clock, and at least this long. */
const SHORTEST_WAIT_MS = 20 * SECOND_MS;

/** For a decided hand. Says whether the table now waits, which it does at most once. */
export function waitForRebuys(t: Tournament, table: Table, deal: Deal): boolean {
  const { sale, now } = t.progress;
  if (!sale || sale.phase === 'closed' || deal.rebuyWait) return false;
  if (deal.number > (sale.lastHand ?? Infinity)) return false;
  const seats = deal.hand.players
    .filter(({ seat, stack }) => stack === 0 && isAsked(t, entryAt(table, seat)))
    .map(({ seat }) => seat);
  if (seats.length === 0) return false;

  const waitMs = Math.max(SHORTEST_WAIT_MS, t.rules.actionMs);
  deal.rebuyWait = { seats, startedAt: now, endsAt: now + waitMs };
  for (const seat of seats) setDeciding(t, entryAt(table, seat), true);
  tellTable(t, table, { type: 'rebuy-wait', wait: deal.rebuyWait });
  schedule(t, table, waitMs);
  return true;
}

/** The table does not wait for somebody who has never been there. */
function isAsked(t: Tournament, entry: Entry): boolean {
  const { appeared, leaving, bought } = entry.notes;
  const hasRebuysLeft = (bought?.rebuys ?? 0) < must(t.rules.rebuys).maxRebuys;
  return appeared && !leaving && hasRebuysLeft && !hasChipsComing(entry);
}

/** The player has bought chips or will not. The hand ends once everybody has answered. */
export function stopWaitingFor(t: Tournament, entry: Entry): void {
  if (!entry.notes.deciding) return;
  setDeciding(t, entry, false);
  const table = tableOf(t, entry);
  const { deal } = table;
  // A hand that was restored after a crash has yet to ask again.
  if (!deal?.rebuyWait) return;
  const seats = deal.rebuyWait.seats.filter((seat) => seat !== entry.seat);
  deal.rebuyWait = { ...deal.rebuyWait, seats };
  tellTable(t, table, { type: 'rebuy-wait', wait: deal.rebuyWait });
  if (seats.length === 0) schedule(t, table, 0);
}

/** As the hand ends, for those who never answered. */
export function endRebuyWait(t: Tournament, table: Table): void {
  for (const entry of playersAt(table)) if (entry.notes.deciding) setDeciding(t, entry, false);
}

function setDeciding(t: Tournament, entry: Entry, deciding: boolean): void {
  entry.notes.deciding = deciding;
  tellPlayer(t, entry);
}
