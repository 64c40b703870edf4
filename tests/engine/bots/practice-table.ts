import { decide } from '../../../engine/bots/decide';
import { deckDepth, shuffledDeck } from '../../../engine/cards/deck';
import type { Random } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import type { Game } from '../../../engine/event/kinds';
import { act } from '../../../engine/hand/act';
import { firstLineup } from '../../../engine/hand/button';
import { isDecided, proceed, startHand } from '../../../engine/hand/deal';
import type { Action, Hand, Stakes } from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';
import { viewHand } from '../../../engine/hand/view';

export type Strategy = typeof decide;

export const STAKES: Stakes = { small: 50, big: 100, ante: 0, anteKind: 'each' };

export const callingStation: Strategy = (_view, legal) => ({ type: legal.call ? 'call' : 'check' });

export const maniac: Strategy = (view, legal, random) =>
  legal.raise ? { type: 'raise', to: legal.raise.max } : callingStation(view, legal, random);

export const minRaiser: Strategy = (view, legal, random) =>
  legal.raise ? { type: 'raise', to: legal.raise.min } : callingStation(view, legal, random);

export const randomPlayer: Strategy = (view, legal, random) => {
  const actions: Action[] = [{ type: 'fold' }, callingStation(view, legal, random)];
  if (legal.raise) {
    const { min, max } = legal.raise;
    actions.push({ type: 'raise', to: Math.min(max, min + random.below(2 * min)) });
  }
  return actions[random.below(actions.length)];
};

/** One hand, with `strategies[0]` in seat 1. Throws if any of them makes an illegal move. */
export function playHand(
  strategies: Strategy[],
  stacks: number[],
  random: Random,
  stakes = STAKES,
  game?: Game,
): Hand {
  const seats = strategies.map((_, index) => index + 1);
  const { positions, dealtIn } = firstLineup(seats, random);
  const players = dealtIn.map((seat) => ({ seat, stack: stacks[seat - 1] }));
  const hand = startHand(
    { players, positions, stakes, game },
    shuffledDeck(random, game && deckDepth(4)),
  );
  while (!isDecided(hand)) {
    const legal = legalActions(hand);
    if (!legal) {
      proceed(hand);
      continue;
    }
    const action = strategies[legal.seat - 1](viewHand(hand, legal.seat), legal, random);
    const refusal = act(hand, legal.seat, action);
    if (refusal) throw new Error(`${JSON.stringify({ action, legal })}: ${refusal}`);
  }
  return hand;
}

/** Many hands, each from the same stacks. */
export function playHands(
  strategies: Strategy[],
  bigBlinds: number,
  count: number,
  game?: Game,
): Hand[] {
  const random = seededRandom(1);
  const stacks = strategies.map(() => bigBlinds * STAKES.big);
  return Array.from({ length: count }, () => playHand(strategies, stacks, random, STAKES, game));
}

export function bots(count: number): Strategy[] {
  return new Array<Strategy>(count).fill(decide);
}

/** The figures that a tracker would show for a table, each as a share. */
export function statisticsOf(hands: Hand[]) {
  const count = { dealt: 0, played: 0, raised: 0, flops: 0, showdowns: 0, allIns: 0 };
  const afterFlop = { fold: 0, check: 0, call: 0, bet: 0, raise: 0 };
  for (const { events, players, board } of hands) {
    const flop = events.findIndex((event) => event.type === 'board');
    const moves = events.flatMap((event, at) =>
      event.type === 'acted' ? [{ ...event, early: flop < 0 || at < flop }] : [],
    );
    const seats = (...kinds: string[]) =>
      new Set(moves.filter((m) => m.early && kinds.includes(m.move)).map((m) => m.seat)).size;
    count.dealt += players.length;
    count.played += seats('call', 'raise');
    count.raised += seats('raise');
    if (board.length > 0) count.flops++;
    if (events.some((event) => event.type === 'showdown')) count.showdowns++;
    if (moves.some((move) => move.allIn)) count.allIns++;
    for (const { early, move } of moves) if (!early) afterFlop[move]++;
  }
  return {
    played: count.played / count.dealt,
    raised: count.raised / count.dealt,
    flops: count.flops / hands.length,
    showdowns: count.showdowns / hands.length,
    allIns: count.allIns / hands.length,
    aggression: (afterFlop.bet + afterFlop.raise) / afterFlop.call,
    foldsToBet: afterFlop.fold / (afterFlop.fold + afterFlop.call + afterFlop.raise),
  };
}

/** What seat 1 won, in big blinds for each hundred hands. */
export function winRate(hands: Hand[]): number {
  const stackOf = (players: readonly { seat: number; stack: number }[]) =>
    players.find(({ seat }) => seat === 1).stack;
  const won = hands.reduce((sum, h) => sum + stackOf(h.players) - stackOf(h.setup.players), 0);
  return (won / STAKES.big / hands.length) * 100;
}
