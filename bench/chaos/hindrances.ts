/** Faults that leave every process running, so that the room must notice them by itself. */
import { setTimeout as delay } from 'node:timers/promises';
import type { Sql } from '../../db/pool';
import { pick, type Random } from '../../engine/cards/random';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import type { Health } from '../../runtime/health';
import { STORAGE_FAULTS, type StorageFault } from '../../runtime/storage-fault';
import { until } from '../until';
import type { Stage } from './stage';
import { inMidCommit } from './traps';

/** Each is longer than `until` waits, so a job that stood still for the step would be caught. */
const STEP_SECONDS = [150, 3600, 8 * 3600];

/** Play must go on this soon after its connections have gone silent. */
export const SILENCE_LIMIT_MS = 30 * SECOND_MS;

const SLOWLY = { everyMs: 250 };

export async function stepClock(stage: Stage, direction: 1 | -1, random: Random): Promise<void> {
  const { sql } = stage.backend.db;
  const count = async (): Promise<number[]> => {
    const [row] = await sql`
      select (select count(*) from tournament_events where type = 'level' and data -> 'level' > '1'),
        (select count(*) from tournaments where started_at is not null),
        (select count(*) from ledger_transfers where kind = 'prize')`.values();
    return must(row).map(Number);
  };
  await stage.clock.step(direction * must(pick(STEP_SECONDS, random)));
  const before = await count();
  const haveAllRisen = async (): Promise<boolean> =>
    (await count()).every((now, index) => now > must(before[index]));
  await until('a level, a start and a payout follow the step', haveAllRisen, SLOWLY);
  const areRenewed = async (): Promise<boolean> => {
    const stale = await sql`
      select from private.lease_terms term join tournaments t on t.id = term.tournament_id
      where t.ended_at is null
        and term.expires_at not between now() and now() + interval '11 seconds'`;
    return stale.length === 0;
  };
  await until('every lease is renewed by the new time', areRenewed, SLOWLY);
}

/** Half the time a commit is under way, and lands with nobody to hear of it. */
export async function silenceConnections(stage: Stage, random: Random): Promise<void> {
  const { relay, backend } = stage;
  if (random.below(2) === 0) relay.silence();
  else await inMidCommit(backend.db, 'hand', () => Promise.resolve(relay.silence()));
  const silencedAt = performance.now();
  // What was answered before the silence is still on its way to the players.
  await delay(SECOND_MS);
  await stage.playOnEverywhere(stage.unfinished.filter(({ hostedAt }) => hostedAt));
  const tookMs = performance.now() - silencedAt;
  stage.longestSilenceMs = Math.max(stage.longestSilenceMs, tookMs);
  relay.dropSilent();
}

export async function makeReadOnly(stage: Stage): Promise<void> {
  const { sql } = stage.backend.db;
  await refuseWrites(stage, 'read-only', async (refuse) => {
    await sql.unsafe(
      `alter database postgres set default_transaction_read_only = ${String(refuse)}`,
    );
    // It binds only new sessions. The room must itself replace those that began read-only.
    if (refuse) await endRoomSessions(sql);
  });
}

export async function fillDisk(stage: Stage): Promise<void> {
  const { sql } = stage.backend.db;
  await refuseWrites(stage, 'disk-full', async (refuse) => {
    await sql`update chaos.disk set is_full = ${refuse}`;
  });
}

async function refuseWrites(
  stage: Stage,
  fault: StorageFault,
  set: (refuse: boolean) => Promise<void>,
): Promise<void> {
  const isNamed = async (): Promise<boolean> => {
    const response = await fetch(`${stage.url}/healthz`);
    return ((await response.json()) as Health).problems.includes(STORAGE_FAULTS[fault].problem);
  };
  await set(true);
  await until(`/healthz names the fault ${fault}`, isNamed, SLOWLY);
  await stage.during(() => delay(3 * SECOND_MS));
  await set(false);
  await until(
    `/healthz no longer names the fault ${fault}`,
    async () => !(await isNamed()),
    SLOWLY,
  );
  await stage.playOnEverywhere();
}

export async function endRoomSessions(sql: Sql): Promise<void> {
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity where application_name like 'shuffleup%'`;
}
