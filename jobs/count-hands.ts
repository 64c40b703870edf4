import { countSomeHands, HANDS_AT_ONCE } from '../club/stats/count';
import type { Room } from './room';

/** Of each tick, so that filling in years of old hands leaves most of the process to play. */
const LONGEST_RUN_MS = 500;

/** Adds finished hands to the players' figures: new ones first, and then old ones. */
export async function countHands(room: Room): Promise<void> {
  if (room.canStore?.() === false) return;
  const until = performance.now() + LONGEST_RUN_MS;
  let counted: number;
  do counted = await countSomeHands(room);
  while (counted === HANDS_AT_ONCE && performance.now() < until);
}
