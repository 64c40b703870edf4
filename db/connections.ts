import { setTimeout as delay } from 'node:timers/promises';
import postgres from 'postgres';

/** One connection, as a driver client of its own. */
export type Connection = postgres.Sql;

export interface Connections {
  /** Waits for a free connection, which `work` has to itself until it settles. */
  use<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const CLOSE_PATIENCE_MS = 5000;

/**
 * Lends out connections one borrower at a time, and never reuses one that was cut.
 *
 * The driver's own pool is unsafe for a ledger. Other queries join a transaction whose BEGIN fills
 * a pipeline. And after a connection is cut, a query sent on it may crash the process, never be
 * answered, or run on the next connection, outside its transaction.
 */
export function createConnections(model: postgres.Sql, max: number): Connections {
  const all = new Set<Connection>();
  const idle = new Set<Connection>();
  const waiting: (() => void)[] = [];
  const running = new Set<Promise<unknown>>();
  let freeSlots = max;
  let arrayTypesKnown = false;
  let state: 'open' | 'closing' | 'closed' = 'open';

  async function open(): Promise<Connection> {
    // Clients made from the model's parsed options share what any of them learns about types.
    const options = { ...model.options, fetch_types: !arrayTypesKnown };
    const onclose = () => void discard(connection);
    const connection: Connection = postgres({ ...options, onclose } as object);
    all.add(connection);
    try {
      // The driver sends its first query before it has read the array types.
      await connection`select`;
    } catch (error) {
      void discard(connection);
      throw error;
    }
    arrayTypesKnown = true;
    return connection;
  }

  async function discard(connection: Connection): Promise<void> {
    if (!all.delete(connection)) return;
    idle.delete(connection);
    // The driver would otherwise reconnect at once for a query that it has queued.
    Object.assign(connection.options, { socket: refuseToReconnect });
    await connection.end({ timeout: 0 });
  }

  async function lend<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    if (state === 'closed') throw closedError();
    const [spare] = idle;
    const connection = spare ?? (await open());
    idle.delete(connection);
    try {
      return await work(connection);
    } catch (error) {
      // Ends any transaction, and shows whether the connection is still good.
      await connection`rollback`.catch(() => void discard(connection));
      throw error;
    } finally {
      if (all.has(connection)) idle.add(connection);
    }
  }

  async function lendInTurn<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    if (freeSlots > 0) freeSlots--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await lend(work);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else freeSlots++;
    }
  }

  return {
    async use(work) {
      if (state !== 'open') throw closedError();
      const loan = lendInTurn(work);
      running.add(loan);
      try {
        return await loan;
      } finally {
        running.delete(loan);
      }
    },

    async close() {
      if (state === 'open') state = 'closing';
      const patience = delay(CLOSE_PATIENCE_MS, undefined, { ref: false });
      await Promise.race([Promise.allSettled(running), patience]);
      state = 'closed';
      await Promise.all([...all].map(discard));
    },
  };
}

function closedError(): Error {
  return new Error('The database has been closed');
}

function refuseToReconnect(): never {
  throw new Error('The connection to the database was lost');
}
