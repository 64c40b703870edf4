import { readServerFacts, type ServerFacts } from '../../db/deployment';
import { connect, PATIENCE } from '../../db/pool';
import { isTransactionPooler, TRANSACTION_POOLER } from '../../db/pool/pooler';
import { isOnThisMachine, tlsModeOf } from '../../runtime/database-tls';
import { isSupabasePooler } from '../../runtime/database-url';
import type { Settings, SupabaseSettings } from '../../runtime/settings';
import { codeOf, messageOf } from '../../runtime/user-error';
import { OLDEST_POSTGRES } from '../../supabase/local/postgres-programs';
import { attempt, ok, problem, warning, type Finding } from './finding';
import { checkSchema } from './schema';
import { checkStorage } from './storage';

/** The smallest pool that Supabase gives its session pooler. */
const POOLER_CLIENTS = 15;

/** Whether a project's database can be reached safely, and can hold a room. */
export async function checkDatabase(
  project: SupabaseSettings,
  { poolSize, role, databaseLimitMb }: Settings,
): Promise<Finding[]> {
  const url = project.databaseUrl;
  if (await isTransactionPooler(url)) {
    return [problem('database', TRANSACTION_POOLER.problem, TRANSACTION_POOLER.remedy)];
  }
  const db = connect(url, { max: 1, patienceSeconds: PATIENCE.room });
  try {
    let facts: ServerFacts;
    try {
      facts = await readServerFacts(db.sql);
    } catch (error) {
      const message = `Cannot use the database at ${new URL(url).host}: ${messageOf(error)}.`;
      return [problem('database', message, remedyFor(error, url))];
    }
    return [
      checkServer(facts, url),
      ...(await attempt('storage', () => checkStorage(db, 'supabase', databaseLimitMb))),
      checkTls(url),
      checkConnections(facts, url, role === 'web' ? poolSize : 2 * poolSize + 1),
      ...(await checkSchema(db.sql, project, facts.hasRoom)),
    ];
  } finally {
    await db.close();
  }
}

export function remedyFor(error: unknown, url: string): string {
  const message = messageOf(error);
  if (/certificate/i.test(message)) {
    return "Put the project's own CA certificate in DATABASE_CA_FILE, and use the host name that it is for.";
  }
  if (/TLS|SSL|encryption/.test(message)) return 'Make sslmode in DATABASE_URL suit the server.';
  if (codeOf(error) === '28P01') {
    return 'Check the password in DATABASE_URL. Characters such as @, # and % must be percent-encoded.';
  }
  const isDirect = /^db\.\w+\.supabase\.co$/.test(new URL(url).hostname);
  return isDirect && ['ENOTFOUND', 'ENETUNREACH', 'EHOSTUNREACH'].includes(codeOf(error) ?? '')
    ? "The direct connection needs IPv6. Without it, use the session pooler's URL."
    : 'Check DATABASE_URL, and that the database is running.';
}

function checkServer({ major, hasAuth, mayCreate, durable }: ServerFacts, url: string): Finding {
  const server = `Postgres ${major} at ${new URL(url).host}`;
  if (major < OLDEST_POSTGRES) {
    return problem('database', `${server} is too old.`, `Use ${OLDEST_POSTGRES} or later.`);
  }
  if (!hasAuth) {
    const fix = "Use a Supabase project's database, or unset the settings to use the local stack.";
    return problem('database', `${server} lacks Supabase's roles and "auth" schema.`, fix);
  }
  if (!mayCreate) {
    const message = `This role cannot create the room's schemas in ${server}.`;
    return problem('database', message, 'Connect as the project\'s "postgres" role.');
  }
  return durable
    ? ok('database', `${server} answers.`)
    : warning(
        'database',
        `${server} may lose finished hands in a crash.`,
        'Turn on fsync and synchronous_commit.',
      );
}

export function checkTls(url: string): Finding {
  const mode = tlsModeOf(url);
  const fix = "Download the project's CA certificate, and name it in DATABASE_CA_FILE.";
  if (mode.startsWith('verify')) {
    return ok(
      'database-tls',
      "The connection is encrypted, and the server's certificate is checked.",
    );
  }
  if (isOnThisMachine(url)) return ok('database-tls', 'The database is on this machine.');
  const state = {
    require: "is encrypted, but the server's certificate is not checked",
    prefer: 'is encrypted only if the server offers it',
  }[mode as string];
  return warning('database-tls', `The connection ${state ?? 'is not encrypted'}.`, fix);
}

function checkConnections({ freeConnections }: ServerFacts, url: string, needed: number): Finding {
  const opens = `This process opens up to ${needed} connections`;
  if (needed > freeConnections) {
    const message = `${opens}, and the database has ${freeConnections} to spare.`;
    return problem('connections', message, 'Lower SHUFFLEUP_POOL_SIZE.');
  }
  return isSupabasePooler(url) && needed > POOLER_CLIENTS
    ? warning(
        'connections',
        `${opens}, and the session pooler may admit only ${POOLER_CLIENTS}.`,
        "See that the project's pool size is larger, or lower SHUFFLEUP_POOL_SIZE.",
      )
    : ok('connections', `${opens}, and the database has ${freeConnections} to spare.`);
}
