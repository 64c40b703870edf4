import { judgeOf, type Judge } from '../cards/judges';
import { invariant } from '../invariant';
import type { Chips, Seat } from '../units';
import { giveChips } from './chips';
import type { Award, Winner } from './events';
import type { Hand, Player } from './hand';
import { buildPots, type Pot } from './pots';
import { PLAYER_CHART, transition } from './statecharts';

export function turnUp(hand: Hand, player: Player): void {
  player.shown = true;
  hand.events.push({ type: 'shown', seat: player.seat, cards: player.cards });
}

/** TDA 17: with an all-in and no more betting, all hands turn up before the rest of the board. */
export function turnUpAll(hand: Hand): void {
  for (const player of inShowOrder(hand)) turnUp(hand, player);
}

/** TDA 18: each in turn shows, unless what is already face up beats them for high and for low. */
export function showOrMuck(hand: Hand): void {
  const judge = judgeOf(hand.setup);
  let bestHigh = 0;
  // The weakest low there is, so that having none is no reason to show.
  let bestLow = 1;
  for (const player of inShowOrder(hand)) {
    const high = judge.high(player.cards, hand.board);
    const low = judge.low(player.cards, hand.board);
    if (high >= bestHigh || low >= bestLow) {
      bestHigh = Math.max(bestHigh, high);
      bestLow = Math.max(bestLow, low);
      turnUp(hand, player);
    } else {
      player.mucked = true;
      hand.events.push({ type: 'mucked', seat: player.seat });
    }
  }
}

/**
 * For a hand that was played elsewhere, where a player could muck a winner or show a loser: puts
 * the mucks of its record in place of those that `showOrMuck` chose.
 */
export function muckOnly(hand: Hand, seats: readonly Seat[]): void {
  invariant(hand.phase === 'showdown', 'cards are mucked outside a showdown');
  for (const player of inShowOrder(hand)) {
    player.mucked = seats.includes(player.seat);
    player.shown = !player.mucked;
  }
}

/** From the street's last aggressor, or else the first seat left of the button. */
function inShowOrder(hand: Hand): Player[] {
  const players = hand.stillIn;
  const first = hand.aggressor ? players.indexOf(hand.aggressor) : 0;
  return first > 0 ? [...players.slice(first), ...players.slice(0, first)] : players;
}

export function awardPots(hand: Hand): void {
  hand.awards = buildPots(hand).map((pot, index) => awardPot(hand, pot, index));
  hand.pots = [];
  hand.events.push({ type: 'awarded', awards: hand.awards });

  let unaccounted = 0;
  for (const { stack } of hand.setup.players) unaccounted += stack;
  for (const player of hand.players) {
    unaccounted -= player.stack;
    if (player.stack === 0) player.status = transition(PLAYER_CHART, player.status, 'nothing-back');
  }
  invariant(unaccounted === 0, 'a hand made or lost chips');
}

function awardPot(hand: Hand, { chips, contenders }: Pot, pot: number): Award {
  const seats = contenders.map((player) => player.seat);
  if (hand.phase !== 'showdown') {
    return { pot, contenders: seats, winners: split(hand, chips, contenders, null) };
  }

  const judge = judgeOf(hand.setup);
  const contested = contenders.length > 1;
  const shown = contested ? contenders.filter((player) => player.shown) : contenders;
  const highs = shown.length > 1 ? bestHands(hand, shown, judge.high) : shown;
  const lows = contested && hand.game.hiLo ? bestHands(hand, shown, judge.low) : null;
  if (!lows?.length) {
    return { pot, contenders: seats, winners: split(hand, chips, highs, judge.nameHigh) };
  }

  // TDA 21-C: the odd chip between the halves goes high.
  const lowHalf = Math.floor(chips / 2);
  return {
    pot,
    contenders: seats,
    winners: split(hand, chips - lowHalf, highs, judge.nameHigh),
    lowWinners: split(hand, lowHalf, lows, judge.nameLow),
  };
}

/** TDA 23: each pot, or half of one, is split on its own, odd chips one each from the button's left. */
function split(
  hand: Hand,
  chips: Chips,
  tied: readonly Player[],
  name: Judge['nameLow'] | null,
): Winner[] {
  // Half of a tiny pot may not go round, and whoever gets no chip must not be given a knockout.
  const winners = chips < tied.length ? tied.slice(0, Math.max(1, chips)) : tied;
  const share = Math.floor(chips / winners.length);
  const oddChips = chips % winners.length;
  return winners.map((player, order) => {
    const won = order < oddChips ? share + 1 : share;
    giveChips(player, won);
    return { seat: player.seat, chips: won, hand: name && name(player.cards, hand.board) };
  });
}

/** Nobody, if no hand qualifies. */
function bestHands(hand: Hand, shown: readonly Player[], strengthOf: Judge['high']): Player[] {
  const strengths = shown.map((player) => strengthOf(player.cards, hand.board));
  const best = Math.max(1, ...strengths);
  return shown.filter((_, index) => strengths[index] === best);
}
