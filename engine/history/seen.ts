import type { HoleCards } from '../cards/card';
import { followHand, openingView } from '../hand/follow';
import { visibleCards, type HandView } from '../hand/view';
import { must } from '../invariant';
import type { Seat } from '../units';
import type { FinishedHand, HandRecord } from './record';

/** A finished hand as one reader may know it. Histories and the replayer take nothing else. */
export interface SeenHand {
  record: HandRecord;
  /** The reader's own seat, or null if they were not dealt in. */
  viewer: Seat | null;
  /** In the order of `record.players`, and null where the reader never saw them. */
  cards: (HoleCards | null)[];
}

/** With the player's own cards and those that were turned up. Null is a spectator. */
export function seenBy({ record, holeCards }: FinishedHand, playerId: string | null): SeenHand {
  const viewer = record.players.find((player) => player.playerId === playerId)?.seat ?? null;
  const cards = record.players.map(({ seat }, index) => {
    const shown = record.events.some((event) => event.type === 'shown' && event.seat === seat);
    return visibleCards({ seat, cards: must(holeCards[index]), shown }, viewer);
  });
  return { record, viewer, cards };
}

/** With folded cards too: for a simulation, or a dispute once the event has ended. */
export function withEveryCard({ record, holeCards }: FinishedHand): SeenHand {
  return { record, viewer: null, cards: holeCards };
}

/** The table as everybody saw it when the hand ended. */
export function finalView(record: HandRecord): HandView {
  return record.events.reduce(followHand, openingView(record.setup));
}
