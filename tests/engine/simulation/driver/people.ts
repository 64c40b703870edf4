import { decide } from '../../../../engine/bots/decide';
import type { Random } from '../../../../engine/cards/random';
import type { Action } from '../../../../engine/hand/hand';
import { viewHand } from '../../../../engine/hand/view';
import type { Entry } from '../../../../engine/tournament/entry';
import { playAction, showCards } from '../../../../engine/tournament/hands/play';
import { setConnected, sitIn, sitOut } from '../../../../engine/tournament/hands/presence';
import type { OpenHand } from '../../../../engine/tournament/tables/table';
import { bargain } from './bargain';
import type { Recorder } from './recorder';
import type { Habit } from './scenario';

/** On each tick, one in so many: connects, disconnects, sits out, comes back, takes their turn. */
const ODDS: Record<Exclude<Habit, 'bot' | 'no-show'>, number[]> = {
  steady: [1, 0, 400, 5, 1],
  wild: [1, 0, 0, 1, 1],
  slow: [3, 0, 0, 10, 6],
  flaky: [12, 15, 100, 30, 3],
  away: [2, 200, 1, 0, 0],
};

/** A second in the life of a player who is not a bot. */
export function live(recorder: Recorder, entry: Entry, habit: Habit, random: Random): void {
  if (habit === 'bot' || habit === 'no-show') return;
  const [connects, drops, leaves, returns, acts] = ODDS[habit];
  const happens = (odds: number) => odds > 0 && random.below(odds) === 0;
  const { playerId } = entry;

  const connected = recorder.t.connected.has(playerId);
  if (happens(connected ? drops : connects)) {
    const type = connected ? 'disconnect' : 'connect';
    recorder.run({ type, playerId }, (t) => setConnected(t, playerId, !connected));
  }
  if (!recorder.t.connected.has(playerId)) return;

  bargain(recorder, entry, random);
  if (entry.status !== 'playing') return;

  if (entry.notes.sittingOut) {
    if (happens(returns)) recorder.run({ type: 'sit-in', playerId }, (t) => sitIn(t, playerId));
  } else if (happens(leaves)) {
    recorder.run({ type: 'sit-out', playerId }, (t) => sitOut(t, playerId));
  }

  const { openHand } = recorder.t.tables.open.get(entry.table);
  if (openHand?.turn?.legal.seat === entry.seat && happens(acts)) {
    const move = {
      hand: openHand.number,
      turn: openHand.turn.number,
      action: choose(openHand, habit, random),
    };
    recorder.run({ type: 'act', playerId }, (t) => playAction(t, playerId, move));
    if (happens(20)) recorder.run({ type: 'act', playerId }, (t) => playAction(t, playerId, move));
  } else if (openHand && happens(30)) {
    recorder.run({ type: 'show', playerId }, (t) => showCards(t, playerId, openHand.number));
  }
}

/** Wild players make the ties and the several bust-outs in one hand that bots seldom do. */
function choose({ hand, turn: { legal } }: OpenHand, habit: Habit, random: Random): Action {
  if (habit !== 'wild' || random.below(2) === 0) {
    return decide(viewHand(hand, legal.seat), legal, random);
  }
  if (legal.raise) return { type: 'raise', to: legal.raise.max };
  return { type: legal.call > 0 ? 'call' : 'check' };
}
