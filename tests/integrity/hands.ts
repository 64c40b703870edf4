import type { FinishedHand } from '../../engine/history/record';
import { play, type Table } from '../engine/hand/play';

/** A hand in the notation of `play`, as it is stored. `ids` are the players', from the button on. */
export function finished(
  ids: string[],
  [players, actions, board = '']: [string, string, string?],
  table: Table = {},
): FinishedHand {
  const { hand } = play(players, actions, board, table);
  const { setup, events } = hand;
  const seated = hand.players.map(({ seat }) => {
    const playerId = ids[seat - 1];
    return { seat, playerId, entryId: playerId, name: playerId, bot: playerId === 'bot' };
  });
  return {
    record: {
      format: 1,
      number: 1,
      table: 0,
      seatCount: 9,
      level: 1,
      setup,
      players: seated,
      events,
    },
    holeCards: hand.players.map(({ cards }) => cards),
  };
}

type Written = Parameters<typeof finished>[1];

/** The second player hands the first a stack with seven-deuce. */
export const DUMP: Written = ['5000:AsKs 5000:7h2d', 'raise300 allin call', 'Ad9c4sJh3c'];
export const WALK: Written = ['5000:8s3h 5000:Jd4c', 'fold'];
export const CHECKED_DOWN: Written = [
  '5000:AsAh 5000:KsQh',
  `call${' check'.repeat(7)}`,
  'AdKdKc7s2h',
];
export const BET_OUT: Written = [
  '5000:AsAh 5000:KsQh',
  'raise300 call bet300 raise900 fold',
  'AdKdKc7s2h',
];
