import { isDeepStrictEqual } from 'node:util';
import { deckKey, deckOf } from '../../../shuffle/from-the-doc';
import { naiveDeal } from '../../cards/naive-omaha';
import { demand, type Checker } from './room';

/** In an event with a checkable shuffle, every deck is the method's, and the record has every hand. */
export const shuffle: Checker = (room) => {
  let key: string | undefined;
  let dealt = 0;
  let given: string[];
  const atTable = new Map<number, ReturnType<typeof opening>>();
  const unrecorded = new Map<number, unknown>();

  function opening(line, { hand, setup }) {
    const deck = deckOf(key, line.table, hand, setup.game ? 45 : 25);
    const { holes } = naiveDeal(deck, setup.players.length, setup.game);
    demand(isDeepStrictEqual(given, deck), 'a deck does not follow from the secret');
    const seats = setup.players.map(({ seat }, index) => ({
      seat,
      player: room.tableOf(line).seats.get(seat).playerId,
      dealt: holes[index].join(''),
      shown: '',
    }));
    const { button } = setup.positions;
    return { type: 'hand', hand, table: line.table, button, void: false, board: '', seats };
  }

  return (line) => {
    if (line.kind === 'shuffle') key = deckKey(line.seed);
    if (!key) return;
    if (line.kind === 'deck') given = line.deck;
    if (line.kind === 'recorded') {
      const told = unrecorded.get(line.hand.hand);
      demand(isDeepStrictEqual(line.hand, told), 'the record is not what the table saw');
      unrecorded.delete(line.hand.hand);
    }
    if (line.kind === 'stored' && line.final) {
      demand(unrecorded.size === 0, 'a hand is not in the record');
    }
    if (line.kind !== 'table') return;

    const { event } = line;
    const hand = atTable.get(line.table);
    if (event.type === 'hand-started') {
      demand(event.hand === ++dealt, 'a hand number was skipped or used again');
      demand(!hand?.void, 'a table dealt on after a void hand');
      atTable.set(line.table, opening(line, event));
      unrecorded.set(event.hand, atTable.get(line.table));
    }
    if (event.type === 'board') hand.board += event.cards.join('');
    if (event.type === 'shown') {
      hand.seats.find(({ seat }) => seat === event.seat).shown = event.cards.join('');
    }
    if (event.type === 'hand-ended') hand.void = event.voided;
  };
};
