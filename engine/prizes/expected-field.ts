/** Before the start, the few entries so far say little about the prizes that will be played for. */
import { MAX_ENTRIES } from '../event/values';
import type { Cents } from '../units';
import { paidIntoPool } from './plan';

export interface ExpectedField {
  entries: number;
  basis: 'club' | 'same-event' | 'recent-events' | 'guarantee' | 'example';
}

type Coming = Parameters<typeof paidIntoPool>[0] & {
  guaranteeCents: Cents;
  expectedEntries: number | null;
  entries: number;
  minPlayers: number;
  maxPlayers: number | null;
};

/** With nothing else to go by, the example is two full tables. */
const EXAMPLE_ENTRIES = 18;

/** Null once as many have entered, when the real ladder is the better guide. */
export function expectedField(
  event: Coming,
  usual: { entries: number; sameName: boolean } | null,
): ExpectedField | null {
  const { entries, basis } = guessFor(event, usual);
  const capped = Math.min(entries, event.maxPlayers ?? MAX_ENTRIES);
  if (capped <= Math.max(event.entries, event.minPlayers)) return null;
  return { entries: capped, basis: capped === entries ? basis : 'example' };
}

function guessFor(event: Coming, usual: Parameters<typeof expectedField>[1]): ExpectedField {
  if (event.expectedEntries !== null) return { entries: event.expectedEntries, basis: 'club' };
  if (usual?.sameName) return { entries: usual.entries, basis: 'same-event' };
  const eachCents = paidIntoPool(event, 1);
  if (event.guaranteeCents > 0 && eachCents > 0) {
    return { entries: Math.ceil(event.guaranteeCents / eachCents), basis: 'guarantee' };
  }
  if (usual) return { entries: usual.entries, basis: 'recent-events' };
  return { entries: EXAMPLE_ENTRIES, basis: 'example' };
}
