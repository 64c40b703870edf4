import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { LEASE_SECONDS } from '../../db/play/leases';
import type { Random } from '../../engine/cards/random';
import { invariant, must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import { until } from '../until';
import {
  endRoomSessions,
  fillDisk,
  makeReadOnly,
  silenceConnections,
  stepClock,
} from './hindrances';
import type { Stage } from './stage';
import { inMidCommit, inMidMigration, type Moment } from './traps';

export interface Circumstances {
  random: Random;
  /** How long the laptop really sleeps. The rest of its ten minutes is made up by backdating. */
  sleepSeconds: number;
}

type Fault = (stage: Stage, circumstances: Circumstances) => Promise<void>;

const LAPTOP_SLEEP_SECONDS = 600;

/** Each returns once the room is back. The first faults of a run come in this order. */
export const FAULTS = {
  'kill-in-hand': killIn('hand'),
  'kill-in-shared-commit': killIn('shared commit'),
  'kill-in-move': killIn('move'),
  'kill-in-registration': killIn('registration'),
  'kill-in-payout': killIn('payout'),
  'kill-in-purchase': killIn('purchase'),
  'kill-in-directors-act': killIn('director’s act'),
  'cut-connections': cutConnections,
  'restart-postgres': restartPostgres,
  'silent-connections': (stage, { random }) => silenceConnections(stage, random),
  'read-only': makeReadOnly,
  'disk-full': fillDisk,
  'clock-back': (stage, { random }) => stepClock(stage, -1, random),
  'clock-forward': (stage, { random }) => stepClock(stage, 1, random),
  'frozen-host': freezeHost,
  'auth-down': (stage) => stage.backend.withAuthDown(() => stage.playOn(20)),
  sigterm: handOver,
  'laptop-sleeps': sleep,
  'kill-any-time': async (stage, { random }) => {
    await delay(random.below(500));
    await stage.killAll();
    await stage.during(() => stage.open());
  },
} satisfies Record<string, Fault>;

/** Only an empty database has a migration to interrupt, so this is how every run begins. */
export async function killInMigration(stage: Stage): Promise<void> {
  await inMidMigration(
    stage.backend.db,
    () => stage.spawn(),
    () => stage.killAll(),
  );
  await stage.open();
}

function killIn(moment: Moment): Fault {
  return async (stage, { random }) => {
    const { db } = stage.backend;
    await inMidCommit(db, moment, async (pid) => {
      await stage.killAll();
      const lands = random.below(2) === 0;
      if (!lands) await db.sql`select pg_terminate_backend(${pid})`;
    });
    await stage.during(() => stage.open());
  };
}

async function cutConnections({ backend: { db } }: Stage): Promise<void> {
  await inMidCommit(db, 'hand', () => endRoomSessions(db.sql));
}

/** An immediate shutdown writes no checkpoint, so Postgres recovers as it would from a crash. */
async function restartPostgres(stage: Stage): Promise<void> {
  const { db, paths } = stage.backend;
  const startedAt = async (): Promise<string | undefined> =>
    (await db.sql<{ at: string }[]>`select pg_postmaster_start_time()::text as at`)[0]?.at;
  const before = await startedAt();
  const pid = parseInt(await readFile(join(paths.database, 'postmaster.pid'), 'utf8'));
  process.kill(pid, 'SIGQUIT');
  const isBack = async (): Promise<boolean> => (await startedAt()) !== before;
  await stage.during(() => until('Postgres is back', isBack, { everyMs: 200 }));
}

/** Frozen inside a commit, with its row lock, and woken once another process is dealing. */
async function freezeHost(stage: Stage): Promise<void> {
  const { db } = stage.backend;
  const frozen = must(stage.rooms.at(-1));
  await inMidCommit(db, 'finished hand', () => Promise.resolve(void frozen.child.kill('SIGSTOP')));
  await until('the frozen host holds a lease’s lock', async () => {
    const locked = await db.sql`
      select from private.leases lease join pg_stat_activity on backend_xid = lease.xmax
      where wait_event = 'ClientRead'`;
    return locked.length > 0;
  });
  // Its lease was renewed at most two seconds before it froze.
  await Promise.all([stage.open(), stage.during(() => delay((LEASE_SECONDS - 3) * SECOND_MS))]);
  await stage.playOnEverywhere();
  const logged = (pattern: RegExp): number =>
    frozen.log.filter((line) => pattern.test(line)).length;
  const taken = logged(/Hosting a tournament/);
  frozen.child.kill('SIGCONT');
  // The commit that it froze in may have been an event's last, or the taking of a lease.
  await until('the woken host lets go', () => logged(/was interrupted|has ended/) >= taken);
  frozen.child.kill('SIGTERM');
  await frozen.exited;
}

async function handOver(stage: Stage): Promise<void> {
  const room = must(stage.rooms.at(-1));
  // Until then, a lease may still be that of a process which was killed.
  await stage.playOnEverywhere();
  room.child.kill('SIGTERM');
  invariant((await room.exited) === 0, 'SIGTERM ends the room cleanly');
  const held = await stage.backend.db.sql`
    select from private.lease_terms term join tournaments t on t.id = term.tournament_id
    where t.ended_at is null and term.expires_at > now()`;
  invariant(held.length === 0, 'SIGTERM releases every lease');
  await stage.during(() => stage.open());
}

async function sleep(stage: Stage, { sleepSeconds }: Circumstances): Promise<void> {
  const { child } = must(stage.rooms.at(-1));
  child.kill('SIGSTOP');
  await stage.during(() => delay(sleepSeconds * SECOND_MS));
  // A commit that the sleep caught keeps its lock on the row, and is then left as it is.
  await stage.backend.db.sql`
    update tournament_progress
    set updated_at = updated_at - ${LAPTOP_SLEEP_SECONDS - sleepSeconds} * interval '1 second'
    where tournament_id in (select tournament_id from tournament_progress for update skip locked)`;
  child.kill('SIGCONT');
  for (const { client } of stage.witnesses) client.probe();
}
