import { tallyNextHands } from '../club/integrity/tally-hands';
import type { Room } from './room';

/** Short enough for a stop not to wait, and for the job to count as alive. */
const BATCHES_PER_RUN = 5;

/** Counts the hands of finished events, for the signals of collusion. */
export async function tallyHands(room: Room): Promise<void> {
  if (room.canStore?.() === false) return;
  const report = (err: Error): void => room.log.warn({ err }, 'A hand was left out of the signals');
  for (let batch = 0; batch < BATCHES_PER_RUN; batch++) {
    if (!(await tallyNextHands(room, report))) return;
  }
}
