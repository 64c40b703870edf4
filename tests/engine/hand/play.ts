import { CARDS, parseCards, type Card } from '../../../engine/cards/card';
import type { Game } from '../../../engine/event/kinds';
import { act } from '../../../engine/hand/act';
import { clockwiseFrom } from '../../../engine/hand/button';
import { awaitsDealer, isDecided, proceed, startHand } from '../../../engine/hand/deal';
import type { Action, Hand, Positions, Stakes } from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';
import { must } from '../../../engine/invariant';

export interface Played {
  hand: Hand;
  /** In the order that the players were written. */
  stacks: number[];
  /** The seat to act and its choices, such as `3: call 100, raise 200-1000`. */
  turn: string;
}

export interface Table extends Partial<Stakes> {
  positions?: Positions;
  game?: Game;
}

/**
 * Plays a hand from a compact notation, at blinds of 50/100 unless told otherwise.
 *
 * - `players` sit from seat 1, the button, as `stack` or `stack:cards`; `-` is an empty seat.
 * - `actions` are `fold`, `check`, `call`, `allin`, `bet100` and `raise300`, each by whoever is to
 *   act. Streets are dealt as they fall due.
 */
export function play(players: string, actions = '', board = '', table: Table = {}): Played {
  const written = players.split(' ').map((text, index) => {
    const [stack, cards = ''] = text.split(':');
    return { seat: index + 1, stack: Number(stack), cards: cardsOf(cards) };
  });
  const seats = written.filter(({ stack }) => stack > 0).map(({ seat }) => seat);
  const { positions = usualPositions(seats.length), game, ...stakes } = table;
  const dealtIn = clockwiseFrom(positions.button, seats).map((seat) => written[seat - 1]);

  const order = [
    ...(game ? [0, 1, 2, 3] : [0, 1]).flatMap((round) => dealtIn.map(({ cards }) => cards[round])),
    ...[0, 1, 2, 3, 4].map((index) => cardsOf(board)[index]),
  ];
  const spare = CARDS.filter((card) => !order.includes(card));
  const hand = startHand(
    {
      players: dealtIn.map(({ seat, stack }) => ({ seat, stack })),
      positions,
      stakes: { small: 50, big: 100, ante: 0, anteKind: 'each', ...stakes },
      ...(game && { game }),
    },
    order.map((card) => card ?? must(spare.shift())),
  );
  return andThen({ hand }, actions);
}

export function andThen({ hand }: { hand: Hand }, actions: string): Played {
  for (const word of actions.match(/\S+/g) ?? []) {
    while (awaitsDealer(hand)) proceed(hand);
    const refusal = attempt({ hand }, word);
    if (refusal) throw new Error(`${word} was refused: ${refusal}`);
  }
  while (awaitsDealer(hand)) proceed(hand);
  return {
    hand,
    stacks: hand.players.toSorted((a, b) => a.seat - b.seat).map(({ stack }) => stack),
    turn: turnOf(hand),
  };
}

/** Tries one action for the player to act, and gives the refusal if there is one. */
export function attempt({ hand }: { hand: Hand }, word: string): string | null {
  const player = must(hand.toAct, `nobody is to act, and so to ${word}`);
  const to = word === 'allin' ? player.bet + player.stack : /[\d.]+/.exec(word)?.[0];
  const isCall = word === 'allin' && Number(to) <= hand.currentBet;
  const action =
    to && !isCall ? { type: 'raise', to: Number(to) } : { type: isCall ? 'call' : word };
  return act(hand, player.seat, action as Action);
}

export function checkDown(played: Played): Played {
  return isDecided(played.hand) ? played : checkDown(andThen(played, 'check'));
}

export function cardsOf(text: string): Card[] {
  return must(parseCards(text), `${text} is a run of cards`);
}

function usualPositions(count: number): Positions {
  return { button: 1, smallBlind: count === 2 ? 1 : 2, bigBlind: count === 2 ? 2 : 3 };
}

function turnOf(hand: Hand): string {
  const legal = legalActions(hand);
  if (!legal) return 'nobody';
  const raise = legal.raise ? `, raise ${legal.raise.min}-${legal.raise.max}` : '';
  return `${legal.seat}: ${legal.call > 0 ? `call ${legal.call}` : 'check'}${raise}`;
}
