/** The betting of a hand, told as the situations that each player met and what they did there. */

import type { HandEvent } from '../../hand/events';
import type { HandSetup } from '../../hand/hand';
import { must } from '../../invariant';
import type { Chips, Seat } from '../../units';

/** A check counts as a call, and a bet as a raise. An overbet is a raise of well over the pot. */
export const REPLIES = ['fold', 'call', 'raise', 'overbet'] as const;
export type Reply = (typeof REPLIES)[number];
export type Frequencies = Record<Reply, number>;

/** What a player does in one situation of a family says something about the others. */
export type Family = 'entering' | 'defending' | 'leading' | 'answering';

function usually(family: Family, fold: number, raise: number, overbet = 0.01) {
  return { family, usual: { fold, call: 1 - fold - raise - overbet, raise, overbet } };
}

/** With what a stranger is taken to do. `invested` has put chips in by choice, and `committed` more than once. */
export const SITUATIONS = {
  'open-early': usually('entering', 0.7, 0.2, 0.004),
  'open-late': usually('entering', 0.5, 0.36, 0.004),
  'open-last': usually('entering', 0.3, 0.5, 0.004),
  option: usually('leading', 0.002, 0.22),
  'raised-cold': usually('defending', 0.8, 0.06),
  'raised-blind': usually('defending', 0.5, 0.08),
  'raised-invested': usually('defending', 0.36, 0.07),
  'raised-cheaply': usually('defending', 0.25, 0.1),
  'three-bet-cold': usually('defending', 0.9, 0.02),
  'three-bet': usually('defending', 0.44, 0.08),
  'four-bet': usually('defending', 0.3, 0.3),
  'short-shove': usually('defending', 0.55, 0.002, 0.002),
  'shove-cold': usually('defending', 0.86, 0.002, 0.002),
  'shove-invested': usually('defending', 0.6, 0.002, 0.002),
  'shove-committed': usually('defending', 0.12, 0.002, 0.002),
  'flop-checked': usually('leading', 0.002, 0.33),
  'flop-checked-to-raiser': usually('leading', 0.002, 0.52),
  'turn-checked': usually('leading', 0.002, 0.33),
  'turn-checked-to-raiser': usually('leading', 0.002, 0.48),
  'river-checked': usually('leading', 0.002, 0.3),
  'river-checked-to-raiser': usually('leading', 0.002, 0.45),
  'crowd-checked': usually('leading', 0.002, 0.24),
  'crowd-small-bet': usually('answering', 0.58, 0.04),
  'crowd-large-bet': usually('answering', 0.72, 0.03),
  'tiny-bet': usually('answering', 0.12, 0.12),
  'small-bet': usually('answering', 0.5, 0.06),
  'large-bet': usually('answering', 0.64, 0.05),
  'small-bet-invested': usually('answering', 0.36, 0.08),
  'large-bet-invested': usually('answering', 0.52, 0.07),
  'river-small-bet': usually('answering', 0.6, 0.06),
  'river-large-bet': usually('answering', 0.7, 0.04),
  'river-small-bet-invested': usually('answering', 0.46, 0.08),
  'river-large-bet-invested': usually('answering', 0.6, 0.06),
  'small-bet-committed': usually('answering', 0.28, 0.09),
  'large-bet-committed': usually('answering', 0.44, 0.07),
  'bet-raised-cold': usually('answering', 0.8, 0.03),
  'bet-raised': usually('answering', 0.46, 0.06),
  'raise-raised': usually('answering', 0.25, 0.2),
} satisfies Record<string, { family: Family; usual: Frequencies }>;
export type Situation = keyof typeof SITUATIONS;

export interface Bettor {
  seat: Seat;
  stack: Chips;
  bet: Chips;
  folded: boolean;
  /** On this street. */
  acted: boolean;
  /** Calls and raises: those before the flop, and then those since. A re-raised pot counts as one. */
  stakings: number;
}

export interface Choice {
  seat: Seat;
  situation: Situation;
  reply: Reply;
  /** The number of cards on the board. */
  dealt: number;
}

export interface Betting {
  setup: HandSetup;
  players: Bettor[];
  dealt: number;
  /** Bets and raises on this street. The big blind is not one. */
  raises: number;
  lastRaiser: Seat | null;
  highBet: Chips;
  /** This street's bets included. */
  pot: Chips;
  choices: Choice[];
}

export function followBetting(setup: HandSetup, events: readonly HandEvent[]): Betting {
  const players = setup.players.map(({ seat, stack }) => ({
    seat,
    stack,
    bet: 0,
    folded: false,
    acted: false,
    stakings: 0,
  }));
  const betting: Betting = {
    setup,
    players,
    dealt: 0,
    raises: 0,
    lastRaiser: null,
    highBet: setup.stakes.big,
    pot: 0,
    choices: [],
  };
  for (const event of events) {
    if (event.type === 'board') beginStreet(betting, event.cards.length);
    if (!('chips' in event)) continue;
    const player = must(players.find(({ seat }) => seat === event.seat));
    if (event.type === 'acted') noteMove(betting, player, event);
    if (event.type === 'posted' && event.post !== 'ante') player.bet += event.chips;
    const chips = event.type === 'returned' ? -event.chips : event.chips;
    player.stack -= chips;
    betting.pot += chips;
  }
  return betting;
}

function beginStreet(betting: Betting, cards: number): void {
  for (const player of betting.players) {
    player.bet = 0;
    player.acted = false;
    if (betting.dealt === 0) player.stakings = betting.raises > 1 ? 1 : 0;
  }
  betting.dealt += cards;
  betting.raises = 0;
  betting.highBet = 0;
}

function noteMove(
  betting: Betting,
  player: Bettor,
  { seat, move, bet, chips }: Extract<HandEvent, { type: 'acted' }>,
): void {
  const { dealt, highBet, pot, setup } = betting;
  const raises = move === 'bet' || move === 'raise';
  // A short stack's all-in is its ordinary raise.
  const over = bet - highBet > 1.5 * (pot + highBet - player.bet) && bet > 15 * setup.stakes.big;
  const reply = raises ? (over ? 'overbet' : 'raise') : move === 'fold' ? 'fold' : 'call';
  betting.choices.push({ seat, situation: situationOf(betting, player), reply, dealt });
  player.acted = true;
  player.folded = move === 'fold';
  if (chips > 0) player.stakings++;
  if (!player.folded) player.bet = bet;
  if (!raises) return;
  betting.raises++;
  betting.lastRaiser = seat;
  betting.highBet = bet;
}

export function situationOf(betting: Betting, player: Bettor): Situation {
  const { dealt, raises, highBet } = betting;
  const toCall = Math.min(highBet - player.bet, player.stack);
  const odds = toCall / (betting.pot - (highBet - player.bet - toCall) + toCall);
  if (dealt === 0) return beforeTheFlop(betting, player, toCall, odds);

  const crowded = betting.players.filter(({ folded }) => !folded).length > 2;
  if (toCall <= 0) {
    if (crowded) return 'crowd-checked';
    const street = dealt === 3 ? 'flop' : dealt === 4 ? 'turn' : 'river';
    return betting.lastRaiser === player.seat ? `${street}-checked-to-raiser` : `${street}-checked`;
  }
  if (odds < 0.14) return 'tiny-bet';
  if (raises > 2) return 'raise-raised';
  if (player.stakings > 1) return odds < 0.29 ? 'small-bet-committed' : 'large-bet-committed';
  if (raises === 2) return player.bet > 0 ? 'bet-raised' : 'bet-raised-cold';
  const size = odds < 0.29 ? 'small' : 'large';
  if (crowded && player.stakings === 0) return `crowd-${size}-bet`;
  return `${dealt === 5 ? 'river-' : ''}${size}-bet${player.stakings > 0 ? '-invested' : ''}`;
}

function beforeTheFlop(betting: Betting, player: Bettor, toCall: Chips, odds: number): Situation {
  const { raises, players, setup } = betting;
  const invested = player.stakings > 0;
  if (toCall <= 0) return 'option';
  if (raises === 0) {
    const behind = players.filter((other) => !other.acted && other !== player).length;
    return behind > 2 ? 'open-early' : behind === 2 ? 'open-late' : 'open-last';
  }
  const priced = invested || player.seat === setup.positions.bigBlind;
  if (priced && odds < 0.26) return 'raised-cheaply';
  if (invested && raises > 2 && odds < 0.4 && toCall >= 0.5 * player.stack)
    return 'shove-committed';
  const blinds = toCall / setup.stakes.big;
  if (toCall >= 0.5 * player.stack || (raises === 1 && blinds > 6)) {
    return priced && blinds <= 10 ? 'short-shove' : invested ? 'shove-invested' : 'shove-cold';
  }
  if (raises === 1) return invested ? 'raised-invested' : priced ? 'raised-blind' : 'raised-cold';
  return !invested ? 'three-bet-cold' : raises === 2 ? 'three-bet' : 'four-bet';
}
