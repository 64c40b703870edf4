import { Table } from 'poker-ts';
import { shuffledDeck } from '../engine/cards/deck';
import { act } from '../engine/hand/act';
import { firstLineup, nextLineup } from '../engine/hand/button';
import { clearTable, isDecided, proceed, startHand } from '../engine/hand/deal';
import type { Action, Stakes } from '../engine/hand/hand';
import { legalActions } from '../engine/hand/legal';
import { invariant } from '../engine/invariant';
import { secureRandom } from '../runtime/random';
import { BIG_BLIND, choose, SEATS, SMALL_BLIND, STACK, type PlayHand } from './engine-policy';

/** Every hand makes all its events, and a showdown names the winning hands. */
export function ourTable(): PlayHand {
  const random = secureRandom();
  const seats = Array.from({ length: SEATS }, (_, index) => index + 1);
  const stakes: Stakes = { small: SMALL_BLIND, big: BIG_BLIND, ante: 0, anteKind: 'each' };
  let lineup = firstLineup(seats, random);

  return (dice, tally) => {
    lineup = nextLineup(seats, lineup.positions);
    const players = lineup.dealtIn.map((seat) => ({ seat, stack: STACK }));
    const hand = startHand({ players, positions: lineup.positions, stakes }, shuffledDeck(random));
    while (!isDecided(hand)) {
      const legal = legalActions(hand);
      if (!legal) {
        if (hand.phase === 'showdown') tally.showdowns++;
        proceed(hand);
        continue;
      }
      const facingBet = legal.call > 0;
      const preFlop = hand.phase === 'pre-flop';
      const choice = choose({ preFlop, facingBet, raise: legal.raise }, dice);
      const action: Action =
        typeof choice === 'number'
          ? { type: 'raise', to: choice }
          : { type: choice === 'fold' ? 'fold' : facingBet ? 'call' : 'check' };
      invariant(act(hand, legal.seat, action) === null, 'a legal action was refused');
      tally.decisions++;
    }
    if (hand.board.length > 0) tally.flops++;
    clearTable(hand);
    tally.hands++;
  };
}

/** poker-ts shuffles with `crypto.randomInt`. Its table is kept, as a new one shuffles again. */
export function peerTable(): PlayHand {
  const table = new Table({ smallBlind: SMALL_BLIND, bigBlind: BIG_BLIND }, SEATS);

  return (dice, tally) => {
    table.seats().forEach((player, seat) => {
      if (player?.totalChips === STACK) return;
      if (player) table.standUp(seat);
      table.sitDown(seat, STACK);
    });
    table.startHand();
    let stillIn = SEATS;
    for (let preFlop = true; !table.areBettingRoundsCompleted(); preFlop = false) {
      while (table.isBettingRoundInProgress()) {
        const { actions, chipRange } = table.legalActions();
        const facingBet = actions.includes('call');
        const aggression = actions.includes('bet') ? 'bet' : 'raise';
        const raise = actions.includes(aggression) ? (chipRange ?? null) : null;
        const choice = choose({ preFlop, facingBet, raise }, dice);
        if (typeof choice === 'number') table.actionTaken(aggression, choice);
        else table.actionTaken(choice === 'fold' ? 'fold' : facingBet ? 'call' : 'check');
        if (choice === 'fold') stillIn--;
        tally.decisions++;
      }
      if (preFlop && stillIn > 1) tally.flops++;
      table.endBettingRound();
    }
    table.showdown();
    if (stillIn > 1) tally.showdowns++;
    tally.hands++;
  };
}
