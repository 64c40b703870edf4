import { seedStructures } from '../../club/structures/save';
import { checkBooks } from '../../db/audit/audit';
import type { Database } from '../../db/pool';
import { invariant, must } from '../../engine/invariant';
import { migrate } from '../../supabase/migrate';
import { withBackend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { seedMembers } from '../live/seed';
import { printReport } from '../report';
import { bookEvents, MEMBERS, playEvents } from './history';

const TIMES_LONGER = 10;
/** Of this many events, one is dealt with a checkable shuffle. The others are only in the books. */
const EVENTS_A_NIGHT = 20;
const TIMED_NIGHTS = 3;

interface Timed {
  ms: number;
  events: number;
  hands: number;
}

/** The audit after one more night of play, on a history and on one ten times as long. */
export async function run(args: string[]): Promise<void> {
  const { nights, json } = readFlags(args, { nights: wholeFlag(1, 1000, 10) });
  await withBackend(async (backend) => {
    const { db, env } = backend;
    await migrate(env.DATABASE_URL);
    await seedStructures(db);
    const members = (await seedMembers(db, MEMBERS)).map(({ id }) => id);

    async function addNights(count: number, daysAgo: number): Promise<void> {
      await playEvents(backend, count);
      await bookEvents(db, members, count * (EVENTS_A_NIGHT - 1), daysAgo);
    }

    async function measure(nightsToAdd: number): Promise<{ usual: Timed; all: Timed }> {
      await addNights(nightsToAdd, 1);
      await db.sql`vacuum analyze`;
      // Untimed, since the first audit of a history reads all of it.
      await checkBooks(db);
      const usual: Timed[] = [];
      while (usual.length < TIMED_NIGHTS) {
        await addNights(1, 0);
        usual.push(await timed(db, false));
      }
      const median = must(usual.sort((a, b) => a.ms - b.ms)[(TIMED_NIGHTS - 1) / 2]);
      return { usual: median, all: await timed(db, true) };
    }

    const short = await measure(nights);
    // The timed nights are history too.
    const long = await measure((nights + TIMED_NIGHTS) * (TIMES_LONGER - 1) - TIMED_NIGHTS);
    const compared = (kind: 'usual' | 'all'): object => ({
      short: short[kind],
      long: long[kind],
      ratio: long[kind].ms / short[kind].ms,
    });
    printReport({ default: compared('usual'), all: compared('all') }, json);
  });
}

async function timed(db: Database, all: boolean): Promise<Timed> {
  const start = performance.now();
  const { problems, checked } = await checkBooks(db, { all });
  const ms = performance.now() - start;
  invariant(problems.length === 0, `the books add up: ${problems[0]?.message}`);
  return { ms, events: checked.events, hands: checked.hands };
}
