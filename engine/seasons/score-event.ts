import { must } from '../invariant';
import { tiedPointsAt, type Formula, type Points } from './points';

export interface Scoring {
  formula: Formula;
  /** For each knockout. */
  knockoutPoints: Points;
}

export interface PlacedEntry {
  playerId: string;
  place: number;
  bot: boolean;
  disqualified: boolean;
}

export interface FinishedEvent {
  /** The whole field, re-entries and house bots included. */
  entries: PlacedEntry[];
  /** One for each winner of a victim's last chips. `ways` is how many split that pot. */
  knockouts: { playerId: string; ways: number }[];
}

export interface Score {
  playerId: string;
  place: number;
  /** Shared ones included. */
  knockouts: number;
  placePoints: Points;
  knockoutPoints: Points;
}

/**
 * One score for each player: the best place among their entries, and the knockouts of all of them.
 * A house bot, and a player who was disqualified, hold their places and score nothing.
 */
export function scoreEvent(scoring: Scoring, { entries, knockouts }: FinishedEvent): Score[] {
  const tied = new Map<number, number>();
  for (const { place } of entries) tied.set(place, (tied.get(place) ?? 0) + 1);
  const barred = new Set(
    entries.filter((entry) => entry.bot || entry.disqualified).map((entry) => entry.playerId),
  );

  const scores = new Map<string, Score>();
  for (const { playerId, place } of entries.toSorted((a, b) => a.place - b.place)) {
    if (barred.has(playerId) || scores.has(playerId)) continue;
    const placePoints = tiedPointsAt(scoring.formula, entries.length, place, must(tied.get(place)));
    scores.set(playerId, { playerId, place, placePoints, knockouts: 0, knockoutPoints: 0 });
  }

  for (const { playerId, ways } of knockouts) {
    const score = scores.get(playerId);
    if (!score) continue;
    score.knockouts++;
    score.knockoutPoints += Math.floor(scoring.knockoutPoints / ways);
  }
  return [...scores.values()];
}
