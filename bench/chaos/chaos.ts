import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { audit } from '../../db/audit/audit';
import { pick } from '../../engine/cards/random';
import { seededRandom } from '../../engine/cards/seeded-random';
import { must } from '../../engine/invariant';
import { createTeardown, type Teardown } from '../../runtime/teardown';
import { messageOf, UserError } from '../../runtime/user-error';
import { startBackend } from '../backend';
import { createClock } from './clock';
import { FAULTS, killInMigration, type Circumstances } from './faults';
import { openRelay } from './relay';
import { playEvents } from './schedule';
import { Stage } from './stage';
import { countSharedCommits, layTraps } from './traps';
import { findChargedOutages, findLosses } from './verdict';
import { Witness } from './witness';

/** The players of the events that run at once. */
const FIELDS = [12, 8, 6];
const KINDS = Object.keys(FAULTS) as (keyof typeof FAULTS)[];

const flags = z.object({
  kills: z.coerce
    .number()
    .int()
    .min(1)
    .max(1000)
    .default(KINDS.length + 1),
  seed: z.coerce
    .number()
    .int()
    .default(() => randomInt(2 ** 31)),
  'sleep-seconds': z.coerce.number().int().min(11).max(600).default(11),
  json: z.boolean().default(false),
});

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = {
    kills: text,
    seed: text,
    'sleep-seconds': text,
    json: { type: 'boolean' },
  } as const;
  const parsed = flags.safeParse(parseArgs({ args, options }).values);
  if (!parsed.success) throw new UserError(z.prettifyError(parsed.error));
  const { kills, seed, json, 'sleep-seconds': sleepSeconds } = parsed.data;

  const teardown = createTeardown();
  const circumstances = { random: seededRandom(seed), sleepSeconds };
  const report = await attack(kills, circumstances, teardown).finally(teardown.run);
  console.log(json ? JSON.stringify({ ...report, seed }) : { ...report, seed });
  if (report.problems.length > 0) process.exitCode = 1;
}

async function attack(kills: number, circumstances: Circumstances, teardown: Teardown) {
  const clock = await createClock(teardown);
  const backend = await startBackend(teardown, clock.postgresBin);
  const { db } = backend;
  const relay = await openRelay(backend.env.DATABASE_URL);
  teardown.add(relay.close);
  const stage = new Stage(backend, relay, clock);
  teardown.add(() => stage.killAll());

  await killInMigration(stage);
  const kinds: Record<string, number> = { 'kill-in-migration': 1 };
  await layTraps(db);
  for (const size of FIELDS) {
    const group: Witness[] = [];
    stage.groups.push(group);
    while (group.length < size) {
      const name = `Witness ${stage.witnesses.length + 1}`;
      const witness = await Witness.join(backend, name, () => stage.url, circumstances.random);
      group.push(witness);
      teardown.add(witness.client.close);
    }
  }

  let faults = 1;
  let striking = true;
  async function strike(): Promise<void> {
    for (; faults < kills; faults++) {
      await stage.playOn(1 + circumstances.random.below(30));
      const kind = KINDS[faults - 1] ?? must(pick(KINDS, circumstances.random));
      console.error(`Fault ${faults + 1} of ${kills}: ${kind}`);
      await FAULTS[kind](stage, circumstances);
      kinds[kind] = (kinds[kind] ?? 0) + 1;
    }
    await stage.playOn(1);
  }
  const outcomes = await Promise.allSettled([
    playEvents(backend, stage.groups, () => striking),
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

  const spans = outcomes[0].status === 'fulfilled' ? outcomes[0].value : [];
  const stalls = outcomes.flatMap((one) =>
    one.status === 'rejected' ? messageOf(one.reason) : [],
  );
  const unfinished = await db.sql`select from tournaments where status <> 'completed'`;
  const faulted = stage.rooms.flatMap(({ log }) => log.filter((line) => /has paused/.test(line)));
  const losses = [
    ...(await findLosses(backend, stage.witnesses)),
    ...(await findChargedOutages(backend, spans, stage.outages)),
  ];
  const unsound = (await audit(db)).map((problem) => problem.message);
  return {
    faults,
    acknowledged: stage.acknowledged,
    lost: losses.length,
    audit_ok: unsound.length === 0,
    completed: unfinished.length === 0,
    events: spans.length,
    shared_commits: await countSharedCommits(db),
    longest_silence_ms: Math.round(stage.longestSilenceMs),
    kinds,
    problems: [...stalls, ...faulted, ...unsound, ...losses].slice(0, 20),
  };
}
