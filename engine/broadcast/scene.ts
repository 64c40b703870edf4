import type { HandRecord } from '../history/record';
import type { Level } from '../structures/structure';
import type { Summary } from '../tournament/views/summary-view';
import { MINUTE_MS, type Cents, type Chips } from '../units';

/** The event around a featured hand. Plain data, and stored as it is. */
export interface Scene {
  durationMs: number;
  /** What was left of the hand's level when it was dealt. */
  levelRemainingMs: number;
  /** The rest is as the hand ended. */
  next: Pick<Level, 'small' | 'big' | 'ante'>;
  onBreak: boolean;
  playersLeft: number;
  entries: number;
  averageStack: Chips;
  poolCents: Cents;
}

export function sceneOf(summary: Summary, record: HandRecord, durationMs: number): Scene {
  const { level, levelRemainingMs, playersLeft, entries, averageStack, poolCents } = summary;
  const isSameLevel = level.level === record.level;
  const { small, big, ante } = isSameLevel ? summary.nextLevel : level;
  // If the level rose during the hand, what the new one has run comes off.
  const atEndMs = isSameLevel ? levelRemainingMs : levelRemainingMs - level.duration * MINUTE_MS;
  return {
    durationMs,
    levelRemainingMs: Math.max(0, atEndMs + durationMs),
    next: { small, big, ante },
    onBreak: summary.break !== null,
    playersLeft,
    entries,
    averageStack,
    poolCents,
  };
}
