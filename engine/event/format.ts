import { SECOND_MS } from '../units';
import type { Format } from './kinds';

export type EventFormat =
  | { kind: 'standard' | 'in_person' }
  /** `breakMs` parts the rounds. */
  | { kind: 'shootout'; breakMs: number }
  /** `startsAt` has each flight's start and then the final day's, in milliseconds since 1970. */
  | { kind: 'flights'; lastLevel: number; startsAt: number[] };

/** A part of an event that begins with a new draw of seats. */
export interface StageName {
  stage: 'round' | 'flight' | 'final-day';
  /** Of the round or flight, from 1. The final day is 0. */
  number: number;
}

export function formatOf(
  settings: { format: Format; roundBreakSeconds: number; flightLevels: number },
  startsAt: number[],
): EventFormat {
  switch (settings.format) {
    case 'standard':
    case 'in_person':
      return { kind: settings.format };
    case 'shootout':
      return { kind: 'shootout', breakMs: settings.roundBreakSeconds * SECOND_MS };
    case 'flights':
      return { kind: 'flights', lastLevel: settings.flightLevels, startsAt };
  }
}

/** It is played with real cards, so it has no table to go to and never starts by itself. */
export function isInPerson({ format }: { format: Format }): boolean {
  return format === 'in_person';
}

/** "round 2", "flight 1", "the final day". */
export function stageInWords({ stage, number }: StageName): string {
  return stage === 'final-day' ? 'the final day' : `${stage} ${number}`;
}

/** "Round 2", "Flight 1", "Final day". */
export function stageTitle({ stage, number }: StageName): string {
  return stage === 'final-day'
    ? 'Final day'
    : `${stage === 'round' ? 'Round' : 'Flight'} ${number}`;
}
