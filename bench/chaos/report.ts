import { audit } from '../../db/audit/audit';
import { sumOf } from '../../engine/prizes/apportion';
import { SILENCE_LIMIT_MS } from './hindrances';
import { kindsOf } from './programme';
import type { Stage } from './stage';
import { countSharedCommits } from './traps';
import { findChargedOutages, findLosses } from './verdict';

export interface Report {
  faults: number;
  acknowledged: number;
  lost: number;
  audit_ok: boolean;
  completed: boolean;
  events: number;
  events_by_kind: Record<string, number>;
  /** The entries, rebuys and add-ons that the room confirmed. */
  orders: Record<string, number>;
  director_acts: number;
  /** The final places and prizes that players were told. */
  results: number;
  shared_commits: number;
  longest_silence_ms: number;
  kinds: Record<string, number>;
  problems: string[];
}

/** `stalls` are what the run gave up waiting for. */
export async function judge(stage: Stage, faults: string[], stalls: string[]): Promise<Report> {
  const { backend, fixtures } = stage;
  const { db } = backend;
  const records = fixtures.map(({ record }) => record);
  const losses = await findLosses(backend, records);
  for (const { terms, record, from, hostedAt = Infinity, to } of fixtures) {
    if (to === undefined || terms.format === 'in_person') continue;
    // While one process is frozen, another may start an event and deal it.
    const outages = stage.outages.filter((outage) => outage.from > hostedAt);
    const span = { tournamentId: record.tournamentId, from, to };
    losses.push(...(await findChargedOutages(backend, span, outages)));
  }
  const unsound = (await audit(db)).map((problem) => problem.message);
  const unfinished = await db.sql`select from tournaments where status <> 'completed'`;
  const faulted = stage.rooms.flatMap(({ log }) => log.filter((line) => /has paused/.test(line)));
  const silenceMs = Math.round(stage.longestSilenceMs);
  const slow = silenceMs < SILENCE_LIMIT_MS ? [] : [`A silence held play up for ${silenceMs} ms.`];
  const orders = records.flatMap((record) => record.orders);

  return {
    faults: faults.length,
    acknowledged: stage.acknowledged,
    lost: losses.length,
    audit_ok: unsound.length === 0,
    completed: unfinished.length === 0,
    events: fixtures.length,
    events_by_kind: tally(fixtures.flatMap(({ terms }) => kindsOf(terms))),
    orders: tally(orders.flatMap(({ kind, answer }) => (answer === 'confirmed' ? kind : []))),
    director_acts: sumOf(records.map(({ acts }) => acts.length)),
    results: sumOf(records.map(({ results }) => results.size)),
    shared_commits: await countSharedCommits(db),
    longest_silence_ms: silenceMs,
    kinds: tally(faults),
    problems: [...stalls, ...faulted, ...unsound, ...losses, ...slow].slice(0, 20),
  };
}

function tally(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
