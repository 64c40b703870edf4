import type { Hand } from '../../../engine/hand/hand';
import type { HandDetails } from '../../../engine/history/details';
import { HAND_RECORD_FORMAT, type FinishedHand } from '../../../engine/history/record';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];

export const DETAILS: HandDetails = {
  id: 4821,
  event: {
    id: '0000ff00-0000-4000-8000-000000000000',
    name: 'Friday',
    buyInCents: 1050,
    feeCents: 100,
  },
  startedAt: new Date('2026-07-04T01:02:03Z'),
  finishes: [],
};

/** The hand as it would be stored. `names` go by seat, and the player in seat 3 has the id `3`. */
export function recorded(hand: Hand, names: string[] = NAMES): FinishedHand {
  const { setup, events } = hand;
  const players = setup.players.map(({ seat }) => {
    return {
      seat,
      entryId: `entry-${seat}`,
      playerId: String(seat),
      name: names[seat - 1],
      bot: false,
    };
  });
  return {
    record: {
      format: HAND_RECORD_FORMAT,
      number: 17,
      table: 2,
      seatCount: 10,
      level: 14,
      setup,
      players,
      events,
    },
    holeCards: hand.players.map(({ cards }) => cards),
  };
}
