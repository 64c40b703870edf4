import { setTimeout as delay } from 'node:timers/promises';
import type postgres from 'postgres';

type Client = postgres.Sql;

export interface Transactions {
  run: <T>(work: (tx: postgres.ISql) => Promise<T>) => Promise<T>;
  close: (timeoutSeconds: number) => Promise<void>;
}

/**
 * Gives each transaction a one-connection client to itself, and never reuses one that was cut.
 *
 * The driver's own two ways are unsafe. With `begin()`, other queries join the transaction when its
 * BEGIN is the query that fills a pipeline. With either that or `reserve()`, a query sent after the
 * connection was cut crashes the process, or runs on a new connection outside the transaction.
 */
export function createTransactions(
  max: number,
  openClient: (onClose: () => void) => Client,
): Transactions {
  const clients = new Set<Client>();
  const idle = new Set<Client>();
  const waiting: (() => void)[] = [];
  const running = new Set<Promise<unknown>>();
  let freeSlots = max;
  let state: 'open' | 'closing' | 'closed' = 'open';

  function takeClient(): Client {
    if (state === 'closed') throw closedError();
    for (const client of idle) {
      idle.delete(client);
      return client;
    }
    const client: Client = openClient(() => void discard(client));
    clients.add(client);
    return client;
  }

  async function discard(client: Client): Promise<void> {
    if (!clients.delete(client)) return;
    idle.delete(client);
    // The driver would otherwise reconnect at once for a query that it has queued.
    Object.assign(client.options, { socket: refuseToReconnect });
    await client.end({ timeout: 0 });
  }

  async function transact<T>(client: Client, work: (tx: Client) => Promise<T>): Promise<T> {
    try {
      await client`begin`;
      const result = await work(client);
      const { command } = await client`commit`;
      if (command !== 'COMMIT') throw new Error('A statement failed, so nothing was committed');
      return result;
    } catch (error) {
      await client`rollback`.catch(() => discard(client));
      throw error;
    } finally {
      if (clients.has(client)) idle.add(client);
    }
  }

  async function runInTurn<T>(work: (tx: Client) => Promise<T>): Promise<T> {
    if (freeSlots > 0) freeSlots--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await transact(takeClient(), work);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else freeSlots++;
    }
  }

  return {
    async run(work) {
      if (state !== 'open') throw closedError();
      const transaction = runInTurn(work);
      running.add(transaction);
      try {
        return await transaction;
      } finally {
        running.delete(transaction);
      }
    },

    async close(timeoutSeconds) {
      if (state === 'open') state = 'closing';
      const timeout = delay(timeoutSeconds * 1000, undefined, { ref: false });
      await Promise.race([Promise.allSettled(running), timeout]);
      state = 'closed';
      await Promise.all([...clients].map(discard));
    },
  };
}

function closedError(): Error {
  return new Error('The database has been closed');
}

function refuseToReconnect(): never {
  throw new Error('The connection was lost in the middle of a transaction');
}
