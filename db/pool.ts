import postgres from 'postgres';
import { driverTarget } from '../runtime/database-tls';
import { databaseUrlProblem } from '../runtime/database-url';
import type { StorageFault } from '../runtime/storage-fault';
import { UserError } from '../runtime/user-error';
import { Connections } from './pool/connections';

/** What a query function takes. The pool and an open transaction both satisfy it. */
export type Sql = postgres.ISql;

export interface Database {
  sql: Sql;
  /**
   * Commits if `work` resolves and rolls back if it throws. Inside it use only `tx`: a query that
   * needs a second connection may wait for this one, and on PGlite always does.
   * `patienceSeconds` is for work that lifts the statement timeout, as a backup does.
   */
  transaction<T>(work: (tx: Sql) => Promise<T>, patienceSeconds?: number): Promise<T>;
  close(): Promise<void>;
}

/** For how many seconds the database may say nothing before a connection is given up. */
export const PATIENCE = {
  /** Soon enough to renew a lease on a new connection before it runs out. */
  leases: 5,
  /** Pages and play. */
  room: 15,
  /** Backups, restores and audits. */
  long: 30 * 60,
};

export interface ConnectOptions {
  /** The most connections to open. */
  max?: number;
  /** The most queries that may wait for one. */
  maxWaiting?: number;
  patienceSeconds?: number;
  /** Shown in `pg_stat_activity`. */
  applicationName?: string;
  /** Hears of each write that fails because the database can store nothing. */
  onStorageFault?: (fault: StorageFault) => void;
}

/** The driver's queries are lazy: awaiting one passes it to its `handler`. Not in its types. */
interface LazyQuery extends Promise<unknown> {
  handler: (query: LazyQuery) => void;
  reject: (error: unknown) => void;
  cursorFn?: unknown;
  streaming?: boolean;
}

const BIGINT_OID = 20;

/** Enough for a field of 10,000 to open its tables at once. */
const MAX_WAITING = 30_000;

export function connect(url: string, options: ConnectOptions = {}): Database {
  const problem = databaseUrlProblem(url);
  if (problem) throw new UserError(`The database URL ${problem}.`);

  const { max = 10, maxWaiting = MAX_WAITING, patienceSeconds = PATIENCE.long } = options;
  const { applicationName = 'shuffleup command', onStorageFault } = options;
  const target = driverTarget(url);
  const driverOptions: postgres.Options<Record<string, postgres.PostgresType>> = {
    max: 1,
    max_lifetime: null,
    ssl: target.ssl,
    connection: { application_name: applicationName },
    onnotice: () => undefined,
    // `postgres.camel` would also rename the keys inside JSON values.
    transform: { column: { from: postgres.toCamel, to: postgres.fromCamel } },
    types: {
      bigint: { to: BIGINT_OID, from: [BIGINT_OID], serialize: String, parse: parseSafeInteger },
    },
  };
  const model = postgres(target.url, driverOptions);
  const connections = new Connections(model, { max, maxWaiting, patienceSeconds }, onStorageFault);

  return {
    sql: pooled(model, connections),
    transaction: (work, patience) =>
      connections.use(async (tx) => {
        await tx`begin`;
        const result = await work(tx);
        const { command } = await tx`commit`;
        if (command !== 'COMMIT') throw new Error('A statement failed, so nothing was committed');
        return result;
      }, patience),
    async close() {
      await Promise.all([connections.close(), model.end({ timeout: 0 })]);
    },
  };
}

/** Builds queries and fragments as `model` does, and runs each query on a borrowed connection. */
function pooled(model: postgres.Sql, connections: Connections): Sql {
  function run(query: LazyQuery): void {
    if (query.cursorFn ?? query.streaming) {
      query.reject(new Error('A cursor or a stream needs a transaction'));
      return;
    }
    connections
      .use((connection) => {
        (connection`` as unknown as LazyQuery).handler(query);
        return query;
      })
      .catch(query.reject);
  }

  const redirect =
    (make: (...args: never[]) => object) =>
    (...args: never[]) => {
      const made = make(...args);
      return 'handler' in made ? Object.assign(made, { handler: run }) : made;
    };
  return Object.assign(redirect(model), model, { unsafe: redirect(model.unsafe.bind(model)) });
}

function parseSafeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} is not a safe integer`);
  return value;
}
