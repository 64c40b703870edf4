import { visibleCards } from '../hand/view';
import type { FinishedHand } from '../history/record';
import { finalView, type SeenHand } from '../history/seen';
import { must } from '../invariant';
import type { Airing } from './delay';

/** With every card that the broadcast may show by now. */
export function seenOnAir({ record, holeCards }: FinishedHand, airing: Airing): SeenHand {
  const cards = finalView(record).players.map(({ seat, shown }, index) =>
    visibleCards({ seat, cards: must(holeCards[index]), shown }, airing),
  );
  return { record, viewer: null, cards };
}
