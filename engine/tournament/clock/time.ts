import { act } from '../../hand/act';
import { isDecided, proceed } from '../../hand/deal';
import type { Action } from '../../hand/hand';
import { invariant, must } from '../../invariant';
import { afterHand } from '../hands/between-hands';
import { botAction } from '../hands/bot-turn';
import { continueHand } from '../hands/dealing';
import { finishHand } from '../hands/hand-end';
import { setSittingOut } from '../hands/presence';
import { waitForRebuys } from '../rebuys/wait';
import { entryAt, type OpenHand, type Table } from '../tables/table';
import { isConnected, type Tournament } from '../tournament';
import type { TurnView } from '../views/table-view';
import { endTurn, extendTurn } from './turn-clock';

/** Lets whole milliseconds pass, in which dealers deal, bots act and clocks run out. */
export function advance(t: Tournament, elapsedMs: number): void {
  const { progress, timers } = t;
  if (progress.pause) {
    progress.pause.waitedMs += elapsedMs;
    return;
  }
  const until = progress.now + elapsedMs;
  for (let dueAt; (dueAt = timers.peekValue() ?? Infinity) <= until;) {
    const table = must(timers.pop());
    if (table.dueAt !== dueAt) continue;
    table.dueAt = null;
    moveClocksTo(t, dueAt);
    onDue(t, table, must(table.openHand));
  }
  moveClocksTo(t, until);
}

/** How long `advance` has nothing to do for: Infinity in a pause, or with no hand running. */
export function msUntilDue(t: Tournament): number {
  if (t.progress.pause) return Infinity;
  const { timers } = t;
  while (timers.length > 0 && timers.peek()?.dueAt !== timers.peekValue()) timers.pop();
  return (timers.peekValue() ?? Infinity) - t.progress.now;
}

function moveClocksTo({ progress }: Tournament, now: number): void {
  if (!progress.break && !progress.chop.talks) progress.levelClock += now - progress.now;
  progress.now = now;
}

function onDue(t: Tournament, table: Table, openHand: OpenHand): void {
  if (openHand.turn) return onTurnDue(t, table, openHand, openHand.turn);
  if (isDecided(openHand.hand)) return endHand(t, table, openHand);
  proceed(openHand.hand);
  continueHand(t, table);
}

function endHand(t: Tournament, table: Table, openHand: OpenHand): void {
  if (waitForRebuys(t, table, openHand)) return;
  finishHand(t, table);
  afterHand(t);
}

/** For an admin's pause, in which the stored stacks should be those that the players have seen. */
export function endDecidedHands(t: Tournament): void {
  for (const table of [...t.tables.open.values()]) {
    const { openHand } = table;
    if (openHand && isDecided(openHand.hand) && !openHand.rebuyWait) endHand(t, table, openHand);
  }
}

function onTurnDue(t: Tournament, table: Table, openHand: OpenHand, { legal }: TurnView): void {
  const entry = entryAt(table, legal.seat);
  let action: Action;
  if (entry.bot) {
    action = botAction(t, table, openHand.hand, legal);
    endTurn(t, openHand, entry);
  } else {
    if (extendTurn(t, table, entry)) return;
    action = { type: legal.call === 0 ? 'check' : 'fold' };
    setSittingOut(t, entry, isConnected(t, entry) ? 'timed-out' : 'disconnected');
  }
  invariant(act(openHand.hand, legal.seat, action) === null, 'the dealer played an illegal action');
  continueHand(t, table);
}
