import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '../../engine/units';

export const SEATS = 9;
const PACED_THINK_MS = 3 * SECOND_MS;
const EARLY_MS = 5;
const FAULTS_SHOWN = 10;
const TABLES_PER_HISTORY = 10;

export interface Reading {
  actions: number;
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  longestMs: number;
  /** Until each of the seats saw an action, and not only the first. */
  everySeatP99Ms: number;
  /** At the table that has spectators: until another seat saw an action, and until they all had. */
  watchedLongestMs: number;
  spectatorLongestMs: number;
  pages: number;
  pageP99Ms: number;
}

/** Latencies in milliseconds. */
export type Samples = Record<'actions' | 'seats' | 'watched' | 'spectators' | 'pages', number[]>;

/** One table's latest action. */
export interface Timing {
  seat: number;
  sentAt: number;
  seen: boolean;
  watched: boolean;
  /** At one table in ten: when each action was sent, by its hand and turn. */
  history: Map<string, number> | null;
  /** When in each period the table acts, from 0 to 1. */
  beat: number;
}

/** Paces a crowd's actions, and times each from its sending until another seat sees it. */
export class Meter {
  errors = 0;
  /** Turns on which an action clock ran out. */
  turnsLost = 0;
  thinkMs = PACED_THINK_MS;
  private readonly tables = new Map<string, Timing>();
  private samples = noSamples();
  private readonly loading = new Set<Promise<boolean>>();

  fault(what: string): void {
    if (++this.errors <= FAULTS_SHOWN) console.error(what);
  }

  table(name: string): Timing {
    const timing = this.tables.get(name) ?? {
      seat: -1,
      sentAt: NaN,
      seen: true,
      watched: false,
      history: this.tables.size % TABLES_PER_HISTORY === 0 ? new Map<string, number>() : null,
      beat: Math.random(),
    };
    this.tables.set(name, timing);
    return timing;
  }

  /** Each table acts on a beat of its own, so that a stall does not bring the tables into step. */
  takeTurn(table: Timing, seat: number, send: () => void): void {
    const act = (): void => {
      table.seat = seat;
      table.sentAt = performance.now();
      table.seen = false;
      send();
    };
    const { thinkMs } = this;
    if (thinkMs === 0) return act();
    // A timer may fire a moment early, and the table must not then act twice on one beat.
    const from = performance.now() + EARLY_MS;
    setTimeout(act, EARLY_MS + thinkMs - ((from + table.beat * thinkMs) % thinkMs)).unref();
  }

  sawAction(table: Timing, actor: number, watcher: number): void {
    if (table.seen || table.seat !== actor || watcher === actor) return;
    table.seen = true;
    const latencyMs = performance.now() - table.sentAt;
    this.samples.actions.push(latencyMs);
    if (table.watched) this.samples.watched.push(latencyMs);
  }

  seatSawAction(sentAt: number | undefined): void {
    if (sentAt !== undefined) this.samples.seats.push(performance.now() - sentAt);
  }

  spectatorSawAction(table: Timing): void {
    this.samples.spectators.push(performance.now() - table.sentAt);
  }

  async timePage(load: () => Promise<boolean>): Promise<void> {
    const began = performance.now();
    const page = load();
    this.loading.add(page);
    if (await page) this.samples.pages.push(performance.now() - began);
    else this.fault('a page did not load');
    this.loading.delete(page);
  }

  /** So that a page which fails at the very end is counted too. */
  async pagesLoaded(): Promise<void> {
    await Promise.all(this.loading);
  }

  /** Changes the pace, and waits until every table has it. */
  async settle(pace: 'paced' | 'saturated'): Promise<void> {
    this.thinkMs = pace === 'paced' ? PACED_THINK_MS : 0;
    await delay(PACED_THINK_MS);
  }

  async readAt(pace: 'paced' | 'saturated', seconds: number): Promise<Reading> {
    await this.settle(pace);
    return this.read(seconds);
  }

  read(seconds: number): Promise<Reading> {
    return this.during(() => delay(seconds * SECOND_MS));
  }

  async during(work: () => Promise<unknown>): Promise<Reading> {
    const began = performance.now();
    return readingOf([await this.sample(work)], performance.now() - began);
  }

  async sample(work: () => Promise<unknown>): Promise<Samples> {
    const samples = (this.samples = noSamples());
    await work();
    return samples;
  }
}

/** Of one crowd, or of several that were sampled together. */
export function readingOf(parts: readonly Samples[], elapsedMs: number): Reading {
  const all = (kind: keyof Samples): number[] => parts.flatMap((part) => part[kind]);
  return {
    actions: all('actions').length,
    perSecond: (all('actions').length * SECOND_MS) / elapsedMs,
    p50Ms: quantile(all('actions'), 0.5),
    p99Ms: quantile(all('actions'), 0.99),
    longestMs: quantile(all('actions'), 1),
    everySeatP99Ms: quantile(all('seats'), 0.99),
    watchedLongestMs: quantile(all('watched'), 1),
    spectatorLongestMs: quantile(all('spectators'), 1),
    pages: all('pages').length,
    pageP99Ms: quantile(all('pages'), 0.99),
  };
}

function noSamples(): Samples {
  return { actions: [], seats: [], watched: [], spectators: [], pages: [] };
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? NaN;
}
