import { randomInt } from 'node:crypto';
import { pick } from '../../engine/cards/random';
import { seededRandom } from '../../engine/cards/seeded-random';
import { must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import { createTeardown, type Teardown } from '../../runtime/teardown';
import { messageOf } from '../../runtime/user-error';
import { startBackend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { createClock } from './clock';
import { Director } from './director';
import { FAULTS, killInMigration, type Circumstances } from './faults';
import { PROGRAMME } from './programme';
import { openRelay } from './relay';
import { judge, type Report } from './report';
import { Schedule } from './schedule';
import { Stage } from './stage';
import { layTraps } from './traps';
import { Witness } from './witness';

const KINDS = Object.keys(FAULTS) as (keyof typeof FAULTS)[];

/** Slow enough that several runs fit on one machine. */
const BEAT_MS = 250;

export async function run(args: string[]): Promise<void> {
  const { kills, seed, json, ...flags } = readFlags(args, {
    kills: wholeFlag(1, 1000, KINDS.length + 1),
    seed: wholeFlag(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, randomInt(2 ** 31)),
    'sleep-seconds': wholeFlag(11, 600, 11),
  });
  const teardown = createTeardown();
  const circumstances = { random: seededRandom(seed), sleepSeconds: flags['sleep-seconds'] };
  const report = await attack(kills, circumstances, teardown).finally(teardown.run);
  console.log(json ? JSON.stringify({ ...report, seed }) : { ...report, seed });
  if (report.problems.length > 0) process.exitCode = 1;
}

async function attack(
  kills: number,
  circumstances: Circumstances,
  teardown: Teardown,
): Promise<Report> {
  const clock = await createClock(teardown);
  const backend = await startBackend(teardown, clock.postgresBin);
  const relay = await openRelay(backend.env.DATABASE_URL);
  teardown.add(relay.close);
  const stage = new Stage(backend, relay, clock);
  teardown.add(() => stage.killAll());

  await killInMigration(stage);
  const faults = ['kill-in-migration'];
  await layTraps(backend.db);
  // The players draw from a source of their own, so that a seed repeats the faults.
  const { random } = circumstances;
  const { director, groups } = await gather(stage, random.below(2 ** 31), teardown);
  let striking = true;
  const schedule = new Schedule(backend, director, () => striking);
  stage.fixtures = schedule.fixtures;

  async function strike(): Promise<void> {
    while (faults.length < kills) {
      await stage.playOn(1 + random.below(15));
      const kind = KINDS[faults.length - 1] ?? must(pick(KINDS, random));
      console.error(
        `Fault ${faults.length + 1} of ${kills}: ${kind} (${Math.round(performance.now() / SECOND_MS)} s, ` +
          `${stage.fixtures.length} events, ${stage.acknowledged} actions)`,
      );
      await FAULTS[kind](stage, circumstances);
      faults.push(kind);
    }
    await stage.playOn(1);
  }
  const outcomes = await Promise.allSettled([
    schedule.play(groups),
    strike()
      .catch(async (error: unknown) => {
        console.error(error, ...stage.rooms.slice(-2).map(({ log }) => log.slice(-12).join('\n')));
        // The events must still end, or their open hands would count as lost.
        await stage.killAll();
        await stage.during(() => stage.open());
        throw error;
      })
      .finally(() => (striking = false)),
  ]);
  const stalls = outcomes.flatMap((one) =>
    one.status === 'rejected' ? messageOf(one.reason) : [],
  );
  console.error(`Checking ${stage.fixtures.length} events`);
  return judge(stage, faults, stalls);
}

/** Makes the director, and the players of each series. */
async function gather(stage: Stage, seed: number, teardown: Teardown) {
  const { backend, witnesses } = stage;
  // Nobody must go broke, however long the run.
  await backend.db.sql`update club set starting_credits = 1000000`;
  const surroundings = { roomUrl: () => stage.url, random: seededRandom(seed), beatMs: BEAT_MS };
  async function join(): Promise<Witness> {
    const witness = await Witness.join(backend, `Witness ${witnesses.length + 1}`, surroundings);
    witnesses.push(witness);
    teardown.add(witness.close);
    return witness;
  }
  const groups: Witness[][] = [];
  for (const { players } of PROGRAMME) {
    const group: Witness[] = [];
    while (group.length < players) group.push(await join());
    groups.push(group);
  }
  return { director: await Director.appoint(backend, await join()), groups };
}
