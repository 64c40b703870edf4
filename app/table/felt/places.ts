import { must } from '../../../engine/invariant';
import type { Seat } from '../../../engine/units';

/** `places.module.css` says where each spot is on a tall table and on a wide one. */
type SideSpot = 'near' | 'lower' | 'low' | 'middle' | 'high' | 'upper' | 'far' | 'crown';

export interface Place {
  spot: SideSpot | 'bottom' | 'top';
  side: 'left' | 'centre' | 'right';
}

/** For each table size, the spots up the left side. The right side mirrors them. */
const SIDE_SPOTS: Record<number, readonly SideSpot[]> = {
  2: [],
  3: ['upper'],
  4: ['middle'],
  5: ['lower', 'crown'],
  6: ['lower', 'upper'],
  7: ['near', 'middle', 'crown'],
  8: ['near', 'middle', 'far'],
  9: ['near', 'low', 'high', 'crown'],
  10: ['near', 'low', 'high', 'far'],
};

/** Where a seat is drawn when the table is turned to bring `bottomSeat` to the bottom. */
export function placeOf(seat: Seat, bottomSeat: Seat, seatCount: number): Place {
  const clockwise = (seat - bottomSeat + seatCount) % seatCount;
  if (clockwise === 0) return { spot: 'bottom', side: 'centre' };
  if (clockwise * 2 === seatCount) return { spot: 'top', side: 'centre' };
  const spots = must(SIDE_SPOTS[seatCount], 'a table has 2 to 10 seats');
  return clockwise * 2 < seatCount
    ? { spot: must(spots[clockwise - 1]), side: 'left' }
    : { spot: must(spots[seatCount - clockwise - 1]), side: 'right' };
}
