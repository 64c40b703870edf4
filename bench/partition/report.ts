import { audit } from '../../db/audit/audit';
import { sumOf } from '../../engine/prizes/apportion';
import type { EventRecord } from '../chaos/record';
import { findChargedOutages, findLosses, type Outage } from '../chaos/verdict';
import type { Cluster } from './cluster';
import { countEvidence, findSecondWriters, wouldFindSecondWriter } from './evidence';
import type { Service, WorkerName } from './network';

const RESUME_LIMIT_SECONDS = 15;

export interface Cut {
  from: Service | 'both';
  worker: WorkerName;
  /** Made while the worker held a lease's lock, and kept up after the takeover. */
  long: boolean;
  /** From the cut until another worker had acknowledged a new action in each of its events. */
  resumed_seconds: number;
  healed_after_seconds: number;
  /** From the healing until it had its share again, and had acknowledged an action in each event. */
  deals_again_seconds: number;
}

export interface Report {
  cuts: Cut[];
  slowest_resume_seconds: number;
  acknowledged: number;
  lost: number;
  two_dealers: number;
  /** What was searched for a second dealer. */
  evidence: { epochs: number; writes: number; frames: number };
  audit_ok: boolean;
  problems: string[];
}

interface Run {
  cuts: Cut[];
  outages: Map<EventRecord, Outage[]>;
  /** What it gave up waiting for. */
  stalls: string[];
}

export async function judge(cluster: Cluster, { cuts, outages, stalls }: Run): Promise<Report> {
  const { backend, records, hearsay } = cluster;
  const { db } = backend;
  const losses = await findLosses(backend, records);
  for (const [{ tournamentId }, own] of outages) {
    const span = { tournamentId, from: cluster.openedAt, to: performance.now() };
    losses.push(...(await findChargedOutages(backend, span, own)));
  }
  const twoDealers = [...(await findSecondWriters(db.sql)), ...hearsay.problems];
  const blind = (await wouldFindSecondWriter(db)) ? [] : ['A second dealer would not be found.'];
  const unsound = (await audit(db)).map((problem) => problem.message);
  const faulted = cluster.rooms.flatMap(({ log }) => log.filter((line) => /has paused/.test(line)));
  const slow = cuts
    .filter((cut) => cut.resumed_seconds > RESUME_LIMIT_SECONDS)
    .map((cut) => `A cut from ${cut.from} held play up for ${cut.resumed_seconds.toFixed(1)} s.`);

  return {
    cuts,
    slowest_resume_seconds: Math.max(0, ...cuts.map((cut) => cut.resumed_seconds)),
    acknowledged: sumOf(records.map(({ acknowledged }) => acknowledged)),
    lost: losses.length,
    two_dealers: twoDealers.length,
    evidence: { ...(await countEvidence(db.sql)), frames: hearsay.frames },
    audit_ok: unsound.length === 0,
    problems: [stalls, twoDealers, blind, slow, faulted, unsound, losses].flat().slice(0, 20),
  };
}
