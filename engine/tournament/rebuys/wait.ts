/**
 * A table waits for those who have lost their last chips to say whether they will rebuy. The wait
 * is the end of the hand, so they count as left, nobody is moved, and those who do go out are
 * ranked and collected on as in any other hand.
 */
import { must } from '../../invariant';
import { SECOND_MS } from '../../units';
import type { Entry } from '../entry';
import { entryAt, playersAt, type OpenHand, type Table } from '../tables/table';
import { schedule, tableOf, tellPlayer, tellTable, type Tournament } from '../tournament';
import { hasChipsComing } from './purchases';

/** It lasts as long as an action clock, and at least this long. */
const SHORTEST_WAIT_MS = 20 * SECOND_MS;

/** For a decided hand. Says whether the table now waits, which it does at most once. */
export function waitForRebuys(t: Tournament, table: Table, openHand: OpenHand): boolean {
  const { sale, now } = t.progress;
  if (!sale || sale.phase === 'closed' || openHand.rebuyWait) return false;
  if (openHand.number > (sale.lastHand ?? Infinity)) return false;
  const seats = openHand.hand.players
    .filter(({ seat, stack }) => stack === 0 && isAsked(t, entryAt(table, seat)))
    .map(({ seat }) => seat);
  if (seats.length === 0) return false;

  const waitMs = Math.max(SHORTEST_WAIT_MS, t.rules.actionMs);
  openHand.rebuyWait = { seats, startedAt: now, endsAt: now + waitMs };
  for (const seat of seats) setDeciding(t, entryAt(table, seat), true);
  tellTable(t, table, { type: 'rebuy-wait', wait: openHand.rebuyWait });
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
  const { openHand } = table;
  // A hand that was restored after a crash has yet to ask again.
  if (!openHand?.rebuyWait) return;
  const seats = openHand.rebuyWait.seats.filter((seat) => seat !== entry.seat);
  openHand.rebuyWait = { ...openHand.rebuyWait, seats };
  tellTable(t, table, { type: 'rebuy-wait', wait: openHand.rebuyWait });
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
