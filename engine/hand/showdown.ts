import type { Card } from '../cards/card';
import { nameHand } from '../cards/hand-name';
import { strengthOf } from '../cards/ranking';
import { invariant, must } from '../invariant';
import type { Seat } from '../units';
import { giveChips } from './chips';
import type { Award } from './events';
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

/** TDA 18: each in turn shows, unless a hand that is already face up beats theirs. */
export function showOrMuck(hand: Hand): void {
  let best = 0;
  for (const player of inShowOrder(hand)) {
    const strength = strengthOf(sevenCards(hand, player));
    if (strength >= best) {
      best = strength;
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

/** TDA 23: each pot is split on its own, and odd chips go one each from the button's left. */
function awardPot(hand: Hand, { chips, contenders }: Pot, pot: number): Award {
  const contested = hand.phase === 'showdown';
  const winners = contested && contenders.length > 1 ? bestHands(hand, contenders) : contenders;
  const share = Math.floor(chips / winners.length);
  const oddChips = chips % winners.length;
  return {
    pot,
    contenders: contenders.map((player) => player.seat),
    winners: winners.map((player, order) => {
      const won = order < oddChips ? share + 1 : share;
      giveChips(player, won);
      const named = contested ? nameHand(sevenCards(hand, player)) : null;
      return { seat: player.seat, chips: won, hand: named };
    }),
  };
}

function bestHands(hand: Hand, contenders: readonly Player[]): Player[] {
  const shown = contenders.filter((player) => player.shown);
  if (shown.length === 1) return shown;
  const strengths = shown.map((player) => strengthOf(sevenCards(hand, player)));
  const best = Math.max(...strengths);
  return shown.filter((_, index) => must(strengths[index]) === best);
}

function sevenCards(hand: Hand, player: Player): Card[] {
  return [player.cards[0], player.cards[1], ...hand.board];
}
