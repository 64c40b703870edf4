/** One finished hand as counts. It takes only events, so no hidden card can reach a figure. */

import type { Random } from '../cards/random';
import type { HandEvent } from '../hand/events';
import { winningsOf } from '../hand/follow';
import type { HandSetup } from '../hand/hand';
import { sharePassed } from '../history/chips-passed';
import { must } from '../invariant';
import type { Chips, Seat } from '../units';
import { expectedWinnings } from './all-in';
import { depthOf, positionOf, type Slice } from './breakdown';
import { emptyTally } from './tally';

export interface CountedPlayer extends Slice {
  seat: Seat;
  /** After the hand. */
  stack: Chips;
  /** Put chips in by choice, saw the flop or won. */
  inPot: boolean;
}

export interface CountedHand {
  /** Without any bet that nobody called. */
  pot: Chips;
  /** In the order of `setup.players`. */
  players: CountedPlayer[];
}

interface Counting extends CountedPlayer {
  bet: Chips;
  folded: boolean;
  won: Chips;
}

interface Street {
  /** 0 is before the flop. */
  number: number;
  raises: number;
  highBet: Chips;
  /** The last to raise before the flop. */
  opener: Seat | null;
}

/** `random` deals the boards of an all-in before the flop. Without it, all-ins count as they fell. */
export function countHand(
  setup: HandSetup,
  events: readonly HandEvent[],
  random: Random | null,
): CountedHand {
  const players = setup.players.map(({ seat, stack }, place): Counting => ({
    ...{ seat, stack, bet: 0, folded: false, won: 0, inPot: false },
    position: positionOf(setup, place),
    depth: depthOf(setup, place),
    tally: { ...emptyTally(), hands: 1 },
  }));
  const street: Street = { number: 0, raises: 0, highBet: setup.stakes.big, opener: null };
  for (const event of events) follow(players, street, event);

  const expected = random && expectedWinnings(setup, events, { random });
  return {
    pot: players.reduce((sum, { won }) => sum + won, 0),
    players: players.map(({ seat, stack, won, position, depth, tally }, place) => {
      const net = stack - must(setup.players[place]).stack;
      const due = expected?.get(seat);
      tally.allIns = due === undefined ? 0 : 1;
      tally.chipsWon = net + won;
      tally.chipsExpected = net + (due ?? won);
      tally.bigBlindsWon = tally.chipsWon / setup.stakes.big;
      tally.bigBlindsExpected = tally.chipsExpected / setup.stakes.big;
      tally.showdownsWon = won > 0 ? tally.showdowns : 0;
      const inPot = tally.vpip + tally.flops + won > 0;
      return { seat, stack: stack + won, inPot, position, depth, tally };
    }),
  };
}

function follow(players: Counting[], street: Street, event: HandEvent): void {
  if ('chips' in event) {
    const player = must(players.find(({ seat }) => seat === event.seat));
    if (event.type === 'acted') countMove(players, street, player, event);
    if (event.type === 'posted' && event.post !== 'ante') player.bet += event.chips;
    player.stack += event.type === 'returned' ? event.chips : -event.chips;
  }
  if (event.type === 'board') Object.assign(street, { number: street.number + 1, raises: 0 });
  for (const player of players) {
    if (player.folded) continue;
    if (event.type === 'board') player.tally.flops = 1;
    if (event.type === 'showdown') player.tally.showdowns = 1;
    if (event.type === 'awarded') player.won = winningsOf(event.awards, player.seat);
  }
}

function countMove(
  players: Counting[],
  street: Street,
  player: Counting,
  { move, bet }: Extract<HandEvent, { type: 'acted' }>,
): void {
  const { tally } = player;
  const raised = move === 'bet' || move === 'raise' ? 1 : 0;
  if (street.number === 0) {
    if (raised || move === 'call') tally.vpip = 1;
    if (raised) [tally.pfr, street.opener] = [1, player.seat];
    if (street.raises === 1 && (raised || couldRaise(players, player, street.highBet))) {
      [tally.threeBetChances, tally.threeBets] = [1, raised];
    }
  } else {
    if (street.number === 1 && street.raises === 0 && street.opener === player.seat) {
      [tally.continuationChances, tally.continuationBets] = [1, raised];
    }
    if (move !== 'check') tally.movesAfterFlop++;
    tally.aggressiveMoves += raised;
  }
  if (raised) street.highBet = bet;
  street.raises += raised;
  if (move === 'fold') player.folded = true;
  else player.bet = bet;
}

/** It takes chips of one's own, and somebody with the chips to call. */
function couldRaise(players: Counting[], player: Counting, highBet: Chips): boolean {
  const isDeep = ({ folded, bet, stack }: Counting): boolean => !folded && bet + stack > highBet;
  return isDeep(player) && players.some((other) => other !== player && isDeep(other));
}

export function chipsWonFrom(
  { players }: CountedHand,
  one: CountedPlayer,
  other: CountedPlayer,
): number {
  const nets = players.map(({ tally }) => tally.chipsWon);
  const placeOf = ({ seat }: CountedPlayer): number => players.findIndex((p) => p.seat === seat);
  return sharePassed(nets, placeOf(other), placeOf(one));
}
