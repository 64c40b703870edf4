import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '../../engine/units';

export const SEATS = 9;
const PACED_THINK_MS = 3 * SECOND_MS;
const FAULTS_SHOWN = 10;

export interface Reading {
  actions: number;
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  longestMs: number;
  /** At the table that has spectators: until another seat saw an action, and until they all had. */
  watchedLongestMs: number;
  spectatorLongestMs: number;
  pages: number;
  pageP99Ms: number;
}

/** One table's latest action. */
export interface Timing {
  seat: number;
  sentAt: number;
  seen: boolean;
  watched: boolean;
}

/** Paces a crowd's actions, and times each from its sending until another seat sees it. */
export class Meter {
  errors = 0;
  /** Turns on which an action clock ran out. */
  turnsLost = 0;
  thinkMs = PACED_THINK_MS;
  private readonly tables = new Map<string, Timing>();
  private samples = noSamples();

  fault(what: string): void {
    if (++this.errors <= FAULTS_SHOWN) console.error(what);
  }

  table(name: string): Timing {
    const timing = this.tables.get(name) ?? { seat: -1, sentAt: NaN, seen: true, watched: false };
    this.tables.set(name, timing);
    return timing;
  }

  /** A table's first action comes at a random moment, so that tables do not act in step. */
  takeTurn(table: Timing, seat: number, send: () => void): void {
    const act = (): void => {
      table.seat = seat;
      table.sentAt = performance.now();
      table.seen = false;
      send();
    };
    const waitMs = table.seat === -1 ? this.thinkMs * Math.random() : this.thinkMs;
    if (waitMs === 0) act();
    else setTimeout(act, waitMs).unref();
  }

  sawAction(table: Timing, actor: number, watcher: number): void {
    if (table.seen || table.seat !== actor || watcher === actor) return;
    table.seen = true;
    const latencyMs = performance.now() - table.sentAt;
    this.samples.actions.push(latencyMs);
    if (table.watched) this.samples.watched.push(latencyMs);
  }

  spectatorSawAction(table: Timing): void {
    this.samples.spectators.push(performance.now() - table.sentAt);
  }

  async timePage(load: () => Promise<boolean>): Promise<void> {
    const began = performance.now();
    if (await load()) this.samples.pages.push(performance.now() - began);
    else this.fault('a page did not load');
  }

  /** Changes the pace, and waits until every table has it. */
  async settle(pace: 'paced' | 'saturated'): Promise<void> {
    this.thinkMs = pace === 'paced' ? PACED_THINK_MS : 0;
    await delay(PACED_THINK_MS);
  }

  read(seconds: number): Promise<Reading> {
    return this.during(() => delay(seconds * SECOND_MS));
  }

  async during(work: () => Promise<unknown>): Promise<Reading> {
    const samples = (this.samples = noSamples());
    const began = performance.now();
    await work();
    return {
      actions: samples.actions.length,
      perSecond: (samples.actions.length * SECOND_MS) / (performance.now() - began),
      p50Ms: quantile(samples.actions, 0.5),
      p99Ms: quantile(samples.actions, 0.99),
      longestMs: quantile(samples.actions, 1),
      watchedLongestMs: quantile(samples.watched, 1),
      spectatorLongestMs: quantile(samples.spectators, 1),
      pages: samples.pages.length,
      pageP99Ms: quantile(samples.pages, 0.99),
    };
  }
}

function noSamples(): Record<'actions' | 'watched' | 'spectators' | 'pages', number[]> {
  return { actions: [], watched: [], spectators: [], pages: [] };
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? NaN;
}
