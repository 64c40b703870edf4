import { seedStructures } from '../../club/structures/save';
import { migrate } from '../../supabase/migrate';
import { withBackend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { printReport } from '../report';
import { seedHistory } from './history';
import { measureReads } from './reads';
import { seedFigures } from './study';

export async function run(args: string[]): Promise<void> {
  const { events, hands, json } = readFlags(args, {
    events: wholeFlag(100, 50_000, 10_000),
    hands: wholeFlag(1000, 5_000_000, 1_000_000),
  });
  await withBackend(async ({ db, sealer, env }) => {
    await migrate(env.DATABASE_URL);
    await seedStructures(db);
    const history = await seedHistory(db, events, hands);
    await seedFigures(db, sealer, history);
    const reads = await measureReads(db, sealer, history);
    printReport({ events, hands, reads }, json);
  });
}
