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

const CATCH_UP_MS_PER_ENTRY = 40;

/** After a restart a whole field is back at once. With this gap it loads some 50 pages a second. */
export function catchUpGapMs(entries: number): number {
  return SMALL_FIELD_MS + entries * CATCH_UP_MS_PER_ENTRY;
}
