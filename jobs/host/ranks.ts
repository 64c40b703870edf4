import type { Tournament } from '../../engine/tournament/tournament';
import type { Chips } from '../../engine/units';

/** Up to this many entries, ranks are exact. Beyond, the field is sorted less often as it grows. */
const EXACT_ENTRIES = 200;
const AGE_MS_PER_ENTRY = 0.2;

/** Where a stack stands in the field, as of each table's last finished hand. */
export class Ranks {
  private ascending = new Float64Array();
  private sortedAt = -Infinity;
  private stale = true;

  constructor(private readonly t: Tournament) {}

  stacksChanged(): void {
    this.stale = true;
  }

  /** Equal stacks share the best rank. */
  of(stack: Chips): number {
    if (this.stale) this.refresh();
    const { ascending } = this;
    let [low, high] = [0, ascending.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ascending[middle] ?? 0) > stack) high = middle;
      else low = middle + 1;
    }
    return ascending.length - low + 1;
  }

  private refresh(): void {
    const { entries } = this.t;
    const allowedAgeMs = entries.length > EXACT_ENTRIES ? entries.length * AGE_MS_PER_ENTRY : 0;
    if (performance.now() - this.sortedAt < allowedAgeMs) return;
    const stacks = new Float64Array(entries.length);
    let playing = 0;
    for (const entry of entries) if (entry.status === 'playing') stacks[playing++] = entry.stack;
    this.ascending = stacks.subarray(0, playing).sort();
    this.sortedAt = performance.now();
    this.stale = false;
  }
}
