import { listPublishedTables, listUnguardedTables } from '../../db/deployment';
import { readFingerprint } from '../../db/fingerprint';
import type { Sql } from '../../db/pool';
import { createSealer } from '../../runtime/sealing';
import type { SupabaseSettings } from '../../runtime/settings';
import { listPending } from '../../supabase/migrate';
import { checkAccounts } from './accounts';
import { attempt, ok, problem, warning, type Finding } from './finding';

const FOLLOWED = ['public.tournaments', 'public.tournament_events'];

/** What the migrations have made of a project's database, and what has been done to it since. */
export async function checkSchema(
  sql: Sql,
  { databaseUrl, sealingSecret }: SupabaseSettings,
  hasRoom: boolean,
): Promise<Finding[]> {
  let pending: number | undefined;
  const migrations = await attempt('migrations', async () => {
    pending = (await listPending(databaseUrl)).length;
    if (pending === 0) return ok('migrations', 'Every migration has been applied.');
    const when = hasRoom ? 'next' : 'first';
    return ok('migrations', `Migrations for the ${when} start to apply: ${pending}.`);
  });
  if (!hasRoom) return migrations;
  return [
    ...migrations,
    ...(await attempt('sealing-secret', () => checkSecret(sql, sealingSecret))),
    await checkRowSecurity(sql),
    await checkRealtime(sql),
    ...(pending === 0 ? await attempt('accounts', () => checkAccounts(sql)) : []),
  ];
}

async function checkSecret(sql: Sql, secret: string): Promise<Finding> {
  const stored = await readFingerprint(sql);
  return stored === null || stored === createSealer(secret).fingerprint
    ? ok('sealing-secret', 'SHUFFLEUP_SECRET suits this database.')
    : problem(
        'sealing-secret',
        'SHUFFLEUP_SECRET is not the one that this database was first started with.',
        'Put the original back. If it is lost, run "shuffleup reset-secret --void-hands".',
      );
}

async function checkRowSecurity(sql: Sql): Promise<Finding> {
  const unguarded = await listUnguardedTables(sql);
  return unguarded.length === 0
    ? ok('row-level-security', 'Every table has row-level security.')
    : problem(
        'row-level-security',
        `Row-level security is off for ${unguarded.join(', ')}.`,
        'For each, run: alter table NAME enable row level security',
      );
}

async function checkRealtime(sql: Sql): Promise<Finding> {
  const published = await listPublishedTables(sql);
  if (!published)
    return ok('realtime', 'The project has no Realtime, which the room does not need.');

  const secret = published.filter((name) => name.startsWith('private.'));
  if (secret.length > 0) {
    const fix = `Run: alter publication supabase_realtime drop table ${secret.join(', ')}`;
    return problem('realtime', 'Realtime is sent tables of the "private" schema.', fix);
  }
  const missing = FOLLOWED.filter((name) => !published.includes(name));
  return missing.length === 0
    ? ok('realtime', 'Realtime is sent the tournaments and their feed.')
    : warning(
        'realtime',
        'A page of your own cannot follow events through Realtime.',
        `Run: alter publication supabase_realtime add table ${missing.join(', ')}`,
      );
}
