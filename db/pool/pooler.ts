import { setTimeout as delay } from 'node:timers/promises';
import postgres from 'postgres';
import { driverTarget } from '../../runtime/database-tls';
import { UserError } from '../../runtime/user-error';

const ROUNDS = 3;
const PATIENCE_MS = 5000;

export const TRANSACTION_POOLER = {
  problem:
    'DATABASE_URL leads to a pooler in transaction mode, through which queries can fail or ' +
    "receive each other's rows.",
  remedy: 'Connect directly, or through a pooler in session mode.',
};

export async function refuseTransactionPooler(url: string): Promise<void> {
  if (!(await isTransactionPooler(url))) return;
  throw new UserError(`${TRANSACTION_POOLER.problem} ${TRANSACTION_POOLER.remedy}`);
}

/**
 * Two clients ask in turn which backend serves them. In a session each keeps one of its own.
 * Nothing is set or prepared, since that would stay behind on a backend that others share.
 *
 * False where it cannot tell: a database that is away, or full, is reported by what comes next.
 */
export async function isTransactionPooler(url: string): Promise<boolean> {
  const { url: address, ssl } = driverTarget(url);
  const clients = [1, 2].map(() => postgres(address, { ssl, max: 1, fetch_types: false }));
  try {
    const timeout = delay(PATIENCE_MS, false, { ref: false });
    return await Promise.race([shareBackends(clients).catch(() => false), timeout]);
  } finally {
    await Promise.all(clients.map((sql) => sql.end({ timeout: 0 })));
  }
}

async function shareBackends(clients: readonly postgres.Sql[]): Promise<boolean> {
  const backends = clients.map(() => new Set<number>());
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, sql] of clients.entries()) {
      const rows = await sql.unsafe<{ pid: number }[]>('select pg_backend_pid() as pid');
      for (const { pid } of rows) backends[index]?.add(pid);
    }
  }
  const distinct = new Set(backends.flatMap((pids) => [...pids]));
  return distinct.size !== clients.length || backends.some((pids) => pids.size > 1);
}
