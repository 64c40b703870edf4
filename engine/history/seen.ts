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

/** With the player's own cards and those that were turned up. */
export function seenBy({ record, holeCards }: FinishedHand, playerId: string | null): SeenHand {
  const viewer = seatOf(record, playerId);
  const cards = finalView(record).players.map(({ seat, shown }, index) =>
    visibleCards({ seat, cards: must(holeCards[index]), shown }, viewer),
  );
  return { record, viewer, cards };
}

/** As a spectator saw it, which takes no secret. */
export function seenInPublic(record: HandRecord): SeenHand {
  return { record, viewer: null, cards: finalView(record).players.map(({ cards }) => cards) };
}

/** With folded cards too: for a simulation, or a dispute once the event has ended. */
export function withEveryCard({ record, holeCards }: FinishedHand): SeenHand {
  return { record, viewer: null, cards: holeCards };
}

/** The table as everybody saw it when the hand ended. */
export function finalView(record: Pick<HandRecord, 'setup' | 'events'>): HandView {
  return record.events.reduce(followHand, openingView(record.setup));
}

export function seatOf(record: HandRecord, playerId: string | null): Seat | null {
  return record.players.find((player) => player.playerId === playerId)?.seat ?? null;
}

/** The reader's own cards, if they were dealt in. */
export function ownCards({ record, viewer, cards }: SeenHand): HoleCards | null {
  return cards[record.players.findIndex(({ seat }) => seat === viewer)] ?? null;
}
