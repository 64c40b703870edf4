const SMALL_FIELD_MS = 1000;
const PER_ENTRY_MS = 5;
const LONGEST_MS = 45_000;

/**
 * How often a page about a field of this size may load again. The crowd that watches grows with
 * the field, so the load on the server stays about level.
 */
export function reloadGapMs(entries: number): number {
  return Math.min(SMALL_FIELD_MS + entries * PER_ENTRY_MS, LONGEST_MS);
}
