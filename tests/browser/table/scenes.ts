import { readingOf } from '../../../engine/cards/judges';
import { act } from '../../../engine/hand/act';
import { proceed } from '../../../engine/hand/deal';
import type { Hand } from '../../../engine/hand/hand';
import { legalActions } from '../../../engine/hand/legal';
import { viewHand } from '../../../engine/hand/view';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { andThen, play } from '../../engine/hand/play';

const NAMES = [
  'Wolfgang Maximilian Weber',
  'Bo',
  'Annabelle Featherstonehaugh',
  'WWWWWWWWWWWWWWWWWWWW',
  'river_rat_1987',
  'María José Fernández',
  'MaximumPower',
  'The Check-Raising Dentist',
  'Priya',
  'Old Man Coffee',
];
const CARDS = ['QsQh', 'AsKd', 'TcTd', '9h8h', 'AhJc', '7s7d', 'KsJs', '6c5c', '4d4s', 'Ad2d'];
const BOARD = 'Qd3c3hTs2c';
const STAKES = { small: 50_000, big: 100_000, ante: 10_000 };

/** Deep, seven-digit stacks, each different so that an all-in makes a pot for each. */
export function deal(seats: number, actions = '', short = 0): Hand {
  const players = CARDS.slice(0, seats).map(
    (cards, index) => `${(index < short ? 1_111_111 : 8_888_888) + index * 111_111}:${cards}`,
  );
  return play(players.join(' '), actions, BOARD, STAKES).hand;
}

/** Everybody calls, and the dealer is held back from the next street. */
function calledAllIn(hand: Hand): Hand {
  for (let legal = legalActions(hand); legal; legal = legalActions(hand)) {
    act(hand, legal.seat, legal.raise ? { type: 'raise', to: legal.raise.max } : { type: 'call' });
  }
  return hand;
}

/** Everybody is all-in, and their cards are up, with this many on the board. */
export function runOut(hand: Hand, boardCards: number): Hand {
  calledAllIn(hand);
  while (hand.board.length < boardCards || !hand.players.every(({ shown }) => shown)) proceed(hand);
  return hand;
}

/** The most crowded moments of a hand, made by the engine for a table of any size. */
export const SCENES: Record<string, (seats: number) => Hand> = {
  'bets in front of everybody': (seats) =>
    deal(
      seats,
      `${'call '.repeat(seats - 1)} check bet1444444 ${'call '.repeat(seats - 2)} raise2888888`,
    ),
  'betting beside two side pots': (seats) => {
    const short = Math.min(2, seats - 2);
    const preFlop =
      seats === 3 ? 'allin raise2222222 call' : `raise2222222 ${'call '.repeat(seats - 1)}`;
    const flop = `bet1444444 ${'call '.repeat(seats - short - 2)} raise2888888`;
    return deal(seats, `${preFlop} ${flop}`, short);
  },
  'an all-in with side pots': (seats) => runOut(deal(seats), 3),
  'a showdown': (seats) => andThen({ hand: calledAllIn(deal(seats)) }, '').hand,
};

const OMAHA_CARDS = [
  ...['Ac2dQsQh', 'As2hTcTd', 'Ad2cQcKd', 'Ah2s9h8h', 'KsKhJcJd'],
  ...['7s7d8c8d', '9s9d9cJs', '6c5c5d5h', '4d4s4h4c', 'JhTh8s7c'],
];

/** Short and different stacks, so that raises of the pot soon make a side pot for each. */
function dealHiLo(seats: number): Hand {
  const players = OMAHA_CARDS.slice(0, seats).map(
    (cards, index) => `${2_111_111 + index * 111_111}:${cards}`,
  );
  return play(players.join(' '), '', 'Qd3c3h7h6s', { ...STAKES, game: 'omaha_hi_lo' }).hand;
}

export const HI_LO_SCENES: typeof SCENES = {
  'bets in front of everybody': (seats) =>
    andThen(
      { hand: dealHiLo(seats) },
      `${'call '.repeat(seats - 1)} check ${'check '.repeat(seats)} bet200000 ${'call '.repeat(seats - 2)} raise444444`,
    ).hand,
  'an all-in with side pots': (seats) => runOut(dealHiLo(seats), 3),
  'a quartered showdown': (seats) => andThen({ hand: calledAllIn(dealHiLo(seats)) }, '').hand,
};

export function viewOf(hand: Hand, seats: number, viewer: number): TableView {
  const legal = legalActions(hand);
  const { cards } = hand.players.find(({ seat }) => seat === viewer) ?? hand.players[0];
  return {
    number: 1,
    seatCount: seats,
    closed: false,
    occupants: NAMES.slice(0, seats).map((name, index) => ({
      seat: index + 1,
      playerId: `player-${index}`,
      name,
      bot: index % 4 === 3,
      stack: 0,
      sittingOut: false,
      connected: index % 3 !== 2,
      bountyCents: [500, 8888, 888_888][index % 3],
    })),
    hand: { ...viewHand(hand, viewer), number: 1 },
    turn: legal && {
      number: hand.steps.length,
      legal,
      clock: 'action',
      startedAt: 0,
      endsAt: 20_000,
      timeBankMs: 30_000,
    },
    own: { hand: 1, seat: viewer, cards, ...readingOf(hand.setup, cards, hand.board) },
  };
}

export function chipsIn(hand: Hand): number {
  return hand.players.reduce((sum, player) => sum + player.committed, 0);
}
