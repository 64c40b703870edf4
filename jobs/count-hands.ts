import { countSomeHands, HANDS_AT_ONCE } from '../club/stats/count';
import type { Room } from './room';

/** Of each tick, so that filling in years of old hands leaves most of the process to play. */
const LONGEST_RUN_MS = 500;

/** A process that has been busy for this share of the time leaves most hands until it is not. */
const OVERLOADED = 0.8;
const HANDS_WHEN_OVERLOADED = 10;

/** Adds finished hands to the players' figures: new ones first, and then old ones. */
export async function countHands(room: Room, busyShare = 0): Promise<void> {
  if (room.canStore?.() === false) return;
  const limit = busyShare < OVERLOADED ? HANDS_AT_ONCE : HANDS_WHEN_OVERLOADED;
  const until = performance.now() + LONGEST_RUN_MS;
  let counted: number;
  do counted = await countSomeHands(room, limit);
  while (counted === HANDS_AT_ONCE && performance.now() < until);
}
