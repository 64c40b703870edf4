import { SECOND_MS } from '../../engine/units';

const PROMPT_TRIES = 2;
const LONGEST_WAIT_MS = 10 * SECOND_MS;

/** A setback that comes this long after the last try is a new one. */
const FORGIVEN_MS = 10 * SECOND_MS;

/** Spaces out the loading of an event that keeps failing, so that it does not crowd out the rest. */
export class Retries {
  private readonly setbacks = new Map<string, { count: number; nextTryAt: number }>();

  noteSetback(tournamentId: string): void {
    const now = performance.now();
    for (const [id, { nextTryAt }] of this.setbacks) {
      if (now > nextTryAt + FORGIVEN_MS) this.setbacks.delete(id);
    }
    const count = (this.setbacks.get(tournamentId)?.count ?? 0) + 1;
    const waitMs = count <= PROMPT_TRIES ? 0 : SECOND_MS * 2 ** (count - PROMPT_TRIES);
    this.setbacks.set(tournamentId, { count, nextTryAt: now + Math.min(waitMs, LONGEST_WAIT_MS) });
  }

  isDue(tournamentId: string): boolean {
    return performance.now() >= (this.setbacks.get(tournamentId)?.nextTryAt ?? -Infinity);
  }
}
