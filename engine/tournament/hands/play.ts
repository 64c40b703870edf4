/** A player's part in a hand. Each command names its hand, so a late or repeated one is refused. */
import { act, show, type ShowRefusal } from '../../hand/act';
import type { Action } from '../../hand/hand';
import type { ActionRefusal } from '../../hand/legal';
import { must } from '../../invariant';
import { endTurn } from '../clock/turn-clock';
import { schedule, tableOf, type Tournament } from '../tournament';
import { continueHand, publishEvents } from './dealing';
import { playingEntry } from './presence';

export type PlayRefusal = ActionRefusal | ShowRefusal | 'not-seated' | 'turn-over' | 'paused';

export function playAction(
  t: Tournament,
  playerId: string,
  { hand, turn, action }: { hand: number; turn: number; action: Action },
): PlayRefusal | null {
  const entry = playingEntry(t, playerId);
  if (!entry) return 'not-seated';
  const table = tableOf(t, entry);
  const { openHand } = table;
  if (openHand?.number !== hand || openHand.turn?.number !== turn) return 'turn-over';
  // While the table merely waits for others to reconnect, whoever is back may act.
  const pause = t.progress.pause?.reason;
  if (pause === 'admin' || pause === 'error') return 'paused';

  const refusal = act(openHand.hand, must(entry.seat), action);
  if (refusal) return refusal;
  if (!entry.notes.appeared) {
    entry.notes.appeared = true;
    t.journal.entries.add(entry);
  }
  endTurn(t, openHand, entry);
  continueHand(t, table);
  return null;
}

export function showCards(t: Tournament, playerId: string, hand: number): PlayRefusal | null {
  const entry = playingEntry(t, playerId);
  if (!entry) return 'not-seated';
  const table = tableOf(t, entry);
  const { openHand } = table;
  if (openHand?.number !== hand) return 'turn-over';

  const refusal = show(openHand.hand, must(entry.seat));
  if (refusal) return refusal;
  publishEvents(t, table, openHand);
  // Long enough for the others to see the cards.
  const { runOutMs } = t.dealer.pace;
  if (must(table.dueAt) < t.progress.now + runOutMs) schedule(t, table, runOutMs);
  return null;
}
