import { MINUTE_MS, type Chips } from '../units';
import { breakAfterMs, levelAt, type Level, type Structure } from './structure';

export interface Field {
  entries: number;
  startingStack: Chips;
  /** How many are left when play ends: more than one in a satellite. */
  winners?: number;
  hourlyBreaks?: boolean;
}

export interface TimedLevel extends Level {
  /** Minutes from the start, breaks included. */
  from: number;
  to: number;
}

export interface Forecast {
  /** Up to the level in which the event should have ended, past the structure's last if need be. */
  levels: TimedLevel[];
  earliestMinutes: number;
  latestMinutes: number;
}

/** An event ends while all its chips would post between this many hands heads-up. */
export const ENDS_BETWEEN_HANDS = { earliest: 60, latest: 20 } as const;

/** Five minutes' break for each 55 of play. */
const HOURLY_STRETCH = 60 / 55;

export function forecast(structure: Structure, field: Field): Forecast {
  const chips = (field.entries * field.startingStack) / Math.max(1, field.winners ?? 1);
  const stretch = field.hourlyBreaks ? HOURLY_STRETCH : 1;
  const levels: TimedLevel[] = [];
  let earliestMinutes: number | null = null;
  let from = 0;
  // The blinds rise until they are all the chips, so this ends.
  for (let number = 1; ; number++) {
    const level = levelAt(structure, number, Math.ceil(chips));
    const to = from + level.duration * stretch;
    levels.push({ ...level, from, to });
    const hands = chips / headsUpCost(level, structure);
    if (hands <= ENDS_BETWEEN_HANDS.earliest) earliestMinutes ??= from;
    if (!(hands > ENDS_BETWEEN_HANDS.latest)) {
      return { levels, earliestMinutes: earliestMinutes ?? from, latestMinutes: to };
    }
    from = to + breakAfterMs(structure, number) / MINUTE_MS;
  }
}

export function headsUpCost(
  { small, big, ante }: Pick<Level, 'small' | 'big' | 'ante'>,
  { anteKind }: Pick<Structure, 'anteKind'>,
): Chips {
  return small + big + (anteKind === 'each' ? 2 * ante : ante);
}

export function likelyMinutes({ earliestMinutes, latestMinutes }: Forecast): number {
  return (earliestMinutes + latestMinutes) / 2;
}

/** Takes the same share of those left to bust in each minute, down to one at the likely finish. */
export function averageStackAt(minutes: number, field: Field, plan: Forecast): Chips {
  const progress = Math.min(1, minutes / likelyMinutes(plan));
  return Math.round(field.startingStack * field.entries ** progress);
}
