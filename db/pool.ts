import postgres from 'postgres';
import { databaseUrlProblem } from '../runtime/database-url';
import { UserError } from '../runtime/user-error';
import { createTransactions } from './transactions';

/** What a query function takes. The pool and an open transaction both satisfy it. */
export type Sql = postgres.ISql;

export interface Database {
  sql: Sql;
  /**
   * Commits if `work` resolves and rolls back if it throws. Inside it use only `tx`: PGlite has one
   * backend, so a query on any other connection waits until the transaction has ended.
   */
  transaction<T>(work: (tx: Sql) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface ConnectOptions {
  /** Up to this many connections for single queries, and as many again for transactions. */
  max?: number;
  /** Shown in `pg_stat_activity`. */
  applicationName?: string;
}

const BIGINT_OID = 20;
const CLOSE_TIMEOUT_SECONDS = 5;

export function connect(url: string, options: ConnectOptions = {}): Database {
  const problem = databaseUrlProblem(url);
  if (problem) throw new UserError(`The database URL ${problem}.`);

  const { max = 8, applicationName = 'shuffleup' } = options;
  const driverOptions: postgres.Options<Record<string, postgres.PostgresType>> = {
    connection: { application_name: applicationName },
    connect_timeout: 10,
    // The driver's default grows to 20 seconds, for which play would stand still after an outage.
    backoff: (retries) => Math.min(retries / 10, 1),
    onnotice: () => undefined,
    // `postgres.camel` would also rename the keys inside JSON values.
    transform: { column: { from: postgres.toCamel, to: postgres.fromCamel } },
    types: {
      bigint: { to: BIGINT_OID, from: [BIGINT_OID], serialize: String, parse: parseSafeInteger },
    },
  };

  const sql = postgres(url, { ...driverOptions, max });
  const transactions = createTransactions(max, (onclose) =>
    postgres(url, { ...driverOptions, max: 1, max_lifetime: null, onclose }),
  );

  return {
    sql,
    transaction: transactions.run,
    async close() {
      await Promise.all([
        sql.end({ timeout: CLOSE_TIMEOUT_SECONDS }),
        transactions.close(CLOSE_TIMEOUT_SECONDS),
      ]);
    },
  };
}

function parseSafeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} is not a safe integer`);
  return value;
}
