import { must } from '../invariant';
import { multiplied, scaleOf, tiedPointsAt, type Points } from './points';
import type { SeasonTerms } from './terms';

export type Scoring = Pick<
  SeasonTerms,
  'formula' | 'pointsTable' | 'attendancePoints' | 'knockoutPoints'
>;

export interface PlacedEntry {
  playerId: string;
  place: number;
  bot: boolean;
  disqualified: boolean;
  /** An imported sheet's own points, which stand as they are. */
  givenPoints?: Points | null;
}

export interface FinishedEvent {
  /** Re-entries and house bots included. */
  entries: PlacedEntry[];
  /** The size of the field, where a sheet lists only a part of it. */
  field?: number;
  /** One for each winner of a victim's last chips. `ways` is how many split that pot. */
  knockouts: { playerId: string; ways: number }[];
  multiplier: number;
}

export interface Score {
  playerId: string;
  place: number;
  /** Shared ones included. */
  knockouts: number;
  /** With those for attending. */
  placePoints: Points;
  knockoutPoints: Points;
}

/**
 * One score for each player: the best place among their entries, and the knockouts of all of them.
 * A house bot, and a player who was disqualified, hold their places and score nothing.
 */
export function scoreEvent(scoring: Scoring, event: FinishedEvent): Score[] {
  const { entries, field = entries.length, multiplier } = event;
  const tied = new Map<number, number>();
  for (const { place } of entries) tied.set(place, (tied.get(place) ?? 0) + 1);
  const barred = new Set(
    entries.filter((entry) => entry.bot || entry.disqualified).map((entry) => entry.playerId),
  );

  const best = new Map<string, PlacedEntry & { ways: number[] }>();
  for (const entry of entries.toSorted((a, b) => a.place - b.place)) {
    const { playerId } = entry;
    if (!barred.has(playerId) && !best.has(playerId)) best.set(playerId, { ...entry, ways: [] });
  }
  for (const { playerId, ways } of event.knockouts) best.get(playerId)?.ways.push(ways);

  return [...best.values()].map(({ playerId, place, ways, givenPoints = null }) => {
    const score = { playerId, place, knockouts: ways.length };
    if (givenPoints !== null) return { ...score, placePoints: givenPoints, knockoutPoints: 0 };
    const forPlace = tiedPointsAt(scaleOf(scoring), field, place, must(tied.get(place)));
    const shares = ways.reduce((sum, among) => sum + Math.floor(scoring.knockoutPoints / among), 0);
    return {
      ...score,
      placePoints: multiplied(forPlace + scoring.attendancePoints, multiplier),
      knockoutPoints: multiplied(shares, multiplier),
    };
  });
}
