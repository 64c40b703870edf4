/** At either pace a table plays about 80 hands an hour, so a level holds as many as in a real event. */
import type { Random } from '../cards/random';
import { paceAt, type Pace } from '../tournament/hands/pace';
import { SECOND_MS } from '../units';

/** A live table, with bots that think as long as people do. */
export const HUMAN_PACE: Pace = { ...paceAt(1), botMs: 1500 };

/**
 * A hand is played at once, and its table then waits as long as people would have taken. The waits
 * are random so that tables fall out of step: a hand is then played through while it is in the
 * processor's cache, which in a field of 100,000 halves the time that a simulation takes.
 */
export function burstPace(random: Random): Pace {
  const waitFrom = (seconds: number): number => seconds * SECOND_MS + random.below(40 * SECOND_MS);
  return {
    ...paceAt(0),
    get afterFoldsMs() {
      return waitFrom(15);
    },
    get afterShowdownMs() {
      return waitFrom(50);
    },
  };
}
