import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '../../engine/units';

export const SEATS = 9;
const PACED_THINK_MS = 3 * SECOND_MS;

export interface Reading {
  actions: number;
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
}

/** Paces a crowd's actions, and times each from its sending until another seat sees it. */
export class Meter {
  errors = 0;
  private thinkMs = PACED_THINK_MS;
  private readonly inFlight = new Map<number, { seat: number; sentAt: number }>();
  private readonly opened = new Set<number>();
  private latencies: number[] = [];

  /** A table's first action comes at a random moment, so that tables do not act in step. */
  takeTurn(table: number, seat: number, send: () => void): void {
    const act = (): void => {
      this.inFlight.set(table, { seat, sentAt: performance.now() });
      send();
    };
    const waitMs = this.opened.has(table) ? this.thinkMs : this.thinkMs * Math.random();
    this.opened.add(table);
    if (waitMs === 0) act();
    else setTimeout(act, waitMs).unref();
  }

  sawAction(table: number, actor: number, watcher: number): void {
    const action = this.inFlight.get(table);
    if (action?.seat !== actor || watcher === actor) return;
    this.inFlight.delete(table);
    this.latencies.push(performance.now() - action.sentAt);
  }

  /** Measures once every table has settled into the new pace. */
  async read(
    pace: 'paced' | 'saturated',
    seconds: number,
    onBegin?: () => Promise<void>,
  ): Promise<Reading> {
    this.thinkMs = pace === 'paced' ? PACED_THINK_MS : 0;
    await delay(PACED_THINK_MS);
    await onBegin?.();
    this.latencies = [];
    const began = performance.now();
    await delay(seconds * SECOND_MS);
    const sorted = Float64Array.from(this.latencies).sort();
    const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? NaN;
    return {
      actions: sorted.length,
      perSecond: (sorted.length * SECOND_MS) / (performance.now() - began),
      p50Ms: at(0.5),
      p99Ms: at(0.99),
    };
  }
}
