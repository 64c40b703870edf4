import { MAX_BLIND, MAX_STAGE_MINUTES } from './limits';
import type { Level } from './structure';

export type LevelField = 'small' | 'big' | 'ante' | 'duration';

export interface LevelFault {
  field: LevelField;
  /** A clause in lower case, for the sheet reader and the editor to put in a sentence. */
  cause: string;
}

const chips = (amount: number): string => amount.toLocaleString('en');

export function durationFault(minutes: number): string | null {
  if (minutes < 1 / 60) return 'the length must be at least a second';
  if (minutes <= MAX_STAGE_MINUTES) return null;
  return `a length of ${chips(minutes)} minutes is over the limit of ${MAX_STAGE_MINUTES}`;
}

/** What makes a level unplayable, or all but certainly a slip of the finger. */
export function blindsFault(
  { small, big, ante }: Pick<Level, 'small' | 'big' | 'ante'>,
  previous: Pick<Level, 'big'> | null,
): LevelFault | null {
  const fault = (field: LevelField, cause: string): LevelFault => ({ field, cause });
  if (small < 1) return fault('small', 'the small blind must be at least 1');
  if (big > MAX_BLIND)
    return fault('big', `the big blind is over the limit of ${chips(MAX_BLIND)}`);
  if (small > big) {
    return fault(
      'small',
      `the small blind (${chips(small)}) is over the big blind (${chips(big)})`,
    );
  }
  if (ante > big) {
    return fault('ante', `the ante (${chips(ante)}) is over the big blind (${chips(big)})`);
  }
  if (previous && big < previous.big) {
    return fault('big', `the big blind falls from ${chips(previous.big)} to ${chips(big)}`);
  }
  return null;
}
