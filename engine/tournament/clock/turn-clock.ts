import { legalActions } from '../../hand/legal';
import { must } from '../../invariant';
import { SECOND_MS } from '../../units';
import type { Entry } from '../entry';
import { entryAt, type OpenHand, type Table } from '../tables/table';
import { isConnected, schedule, tellTable, type Tournament } from '../tournament';
import type { TurnClock } from '../views/table-view';

/** The most of a player's allowance for disconnections that one turn may use. */
const DISCONNECT_MS_PER_TURN = 30 * SECOND_MS;

export function beginTurn(t: Tournament, table: Table, openHand: OpenHand): void {
  const entry = entryAt(table, must(openHand.hand.toAct).seat);
  openHand.extended = false;
  startClock(t, table, entry, 'action', t.rules.actionMs);
  const { botMs } = t.dealer.pace;
  schedule(t, table, entry.bot ? botMs + t.dealer.random.below(2 * botMs + 1) : t.rules.actionMs);
}

/** Charges the player for the time used on any clock but the action clock. */
export function endTurn(t: Tournament, openHand: OpenHand, entry: Entry): void {
  const { clock, startedAt } = must(openHand.turn);
  openHand.turn = null;
  if (clock === 'action') return;
  const usedMs = t.progress.now - startedAt;
  const { notes } = entry;
  if (clock === 'disconnect') notes.disconnectMs = Math.max(0, notes.disconnectMs - usedMs);
  else {
    notes.timeBankMs = Math.max(0, timeBankOf(t, openHand, entry) - usedMs);
    notes.timeBankLevel = openHand.level;
  }
  t.journal.entries.add(entry);
}

/** Starts the turn's next clock, and says whether there was one. */
export function extendTurn(t: Tournament, table: Table, entry: Entry): boolean {
  const openHand = must(table.openHand);
  const expired = must(openHand.turn).clock;
  endTurn(t, openHand, entry);
  // The table does not wait for somebody who has never been there.
  if (!entry.notes.appeared) return false;

  const extraMs = Math.min(entry.notes.disconnectMs, DISCONNECT_MS_PER_TURN);
  if (!isConnected(t, entry) && !openHand.extended && extraMs > 0) {
    openHand.extended = true;
    startClock(t, table, entry, 'disconnect', extraMs);
  } else if (expired !== 'time-bank' && timeBankOf(t, openHand, entry) > 0) {
    startClock(t, table, entry, 'time-bank', timeBankOf(t, openHand, entry));
  } else return false;
  schedule(t, table, must(openHand.turn).endsAt - t.progress.now);
  return true;
}

/** By the hand's level, so that time used as a level ends is not taken from the next one's bank. */
function timeBankOf(t: Tournament, openHand: OpenHand, { notes }: Entry): number {
  return notes.timeBankLevel === openHand.level ? notes.timeBankMs : t.rules.timeBankMs;
}

function startClock(t: Tournament, table: Table, entry: Entry, clock: TurnClock, ms: number): void {
  const openHand = must(table.openHand);
  const { now } = t.progress;
  openHand.turn = {
    number: openHand.hand.steps.length,
    legal: must(legalActions(openHand.hand)),
    clock,
    startedAt: now,
    endsAt: now + ms,
    timeBankMs: clock === 'time-bank' ? 0 : timeBankOf(t, openHand, entry),
  };
  tellTable(t, table, { type: 'turn', turn: openHand.turn });
}
