import { setTimeout as delay } from 'node:timers/promises';
import type postgres from 'postgres';
import { storageFaultOf, type StorageFault } from '../../runtime/storage-fault';
import { messageOf } from '../../runtime/user-error';
import { Connection, SilentDatabaseError } from './connection';
import { Queue } from './queue';

export interface Limits {
  /** The most connections to open. */
  max: number;
  /** The most borrowers that may wait for one. */
  maxWaiting: number;
  /** How long the database may say nothing to a borrower. */
  patienceSeconds: number;
}

type Work<T> = (connection: postgres.Sql) => Promise<T>;

const CLOSE_PATIENCE_MS = 5000;
const MOST_WAIT_SECONDS = 30;

/** A connection that was unused for this long is tried first: a firewall may have forgotten it. */
const TRUSTED_IDLE_SECONDS = 5;
const PING_PATIENCE_SECONDS = 2;

/** All but one are closed after this long unused, since others may be waiting for a place. */
const SPARE_IDLE_SECONDS = 10;

/** After the database has refused another connection, for how long none is asked for. */
const CEILING_SECONDS = 30;

/** Postgres's, PgBouncer's and Supavisor's words for having no room for another client. */
const NO_ROOM = /too many (clients|connections)|connection slots|max_client_conn|max ?clients/i;

/**
 * Lends out connections one borrower at a time, and never reuses one that was cut.
 *
 * The driver's own pool is unsafe for a ledger. Other queries join a transaction whose BEGIN fills
 * a pipeline. And after a connection is cut, a query sent on it may crash the process, never be
 * answered, or run on the next connection, outside its transaction.
 */
export class Connections {
  private readonly all = new Set<Connection>();
  /** The latest used is last, and is used next, so that spare ones stay unused. */
  private idle: Connection[] = [];
  private readonly queue: Queue<Connection>;
  private readonly loans = new Set<Promise<unknown>>();
  private readonly timer = setInterval(() => this.countSecond(), 1000).unref();
  private ceiling: { connections: number; seconds: number } | null = null;
  private opening = false;
  private typesKnown = false;
  private closing = false;

  constructor(
    private readonly model: postgres.Sql,
    private readonly limits: Limits,
    private readonly onStorageFault?: (fault: StorageFault) => void,
  ) {
    this.queue = new Queue(
      limits.maxWaiting,
      Math.min(2 * limits.patienceSeconds, MOST_WAIT_SECONDS),
    );
  }

  /** Waits for a free connection, which `work` has to itself until it settles. */
  async use<T>(work: Work<T>, patienceSeconds = this.limits.patienceSeconds): Promise<T> {
    if (this.closing) throw closedError();
    const loan = this.lend(work, patienceSeconds);
    this.loans.add(loan);
    try {
      return await loan;
    } finally {
      this.loans.delete(loan);
    }
  }

  async close(): Promise<void> {
    this.closing = true;
    const patience = delay(CLOSE_PATIENCE_MS, undefined, { ref: false });
    await Promise.race([Promise.allSettled(this.loans), patience]);
    clearInterval(this.timer);
    this.queue.fail(closedError());
    for (const connection of this.all) connection.close();
  }

  private async lend<T>(work: Work<T>, patienceSeconds: number): Promise<T> {
    let connection = this.idle.pop();
    if (connection && connection.idleSeconds >= TRUSTED_IDLE_SECONDS) await this.ping(connection);
    if (!connection || connection.isClosed) connection = await this.waitForOne();
    try {
      return await connection.within(patienceSeconds, work);
    } catch (error) {
      await this.cleanUp(connection, error);
      throw error;
    } finally {
      this.release(connection);
    }
  }

  private async ping(connection: Connection): Promise<void> {
    try {
      await connection.within(PING_PATIENCE_SECONDS, (sql) => sql`select`);
    } catch {
      this.closeWithIdle(connection);
    }
  }

  private async cleanUp(connection: Connection, error: unknown): Promise<void> {
    const fault = storageFaultOf(error);
    if (fault) this.onStorageFault?.(fault);
    // A session that began read-only stays so, whatever the database is set to later.
    if (fault === 'read-only' || error instanceof SilentDatabaseError) {
      return this.closeWithIdle(connection);
    }
    // Ends any transaction, and shows whether the connection is still good.
    await connection
      .within(this.limits.patienceSeconds, (sql) => sql`rollback`)
      .catch(() => connection.close());
  }

  /** What has spoilt one connection has most likely spoilt those that are not in use. */
  private closeWithIdle(connection: Connection): void {
    for (const spoilt of [...this.idle, connection]) spoilt.close();
  }

  private release(connection: Connection): void {
    if (connection.isClosed) return;
    const openCount = this.all.size - (this.opening ? 1 : 0);
    if (openCount > this.mostConnections) connection.close();
    else if (!this.queue.serve(connection)) this.idle.push(connection);
  }

  /** Takes whichever comes first: a connection that is given back, or a new one. */
  private waitForOne(): Promise<Connection> {
    const turn = this.queue.join();
    void this.openWhileWanted();
    return turn;
  }

  private get mostConnections(): number {
    return this.ceiling?.connections ?? this.limits.max;
  }

  private async openWhileWanted(): Promise<void> {
    while (!this.opening && this.queue.size > 0 && this.all.size < this.mostConnections) {
      const connection = new Connection(this.model, !this.typesKnown, () =>
        this.forget(connection),
      );
      this.all.add(connection);
      this.opening = true;
      try {
        await connection.open(this.limits.patienceSeconds);
        this.typesKnown = true;
        this.opening = false;
        this.release(connection);
      } catch (error) {
        connection.close();
        this.opening = false;
        return this.makeDo(error);
      }
    }
  }

  /** After a new connection was refused. */
  private makeDo(error: unknown): void {
    if (this.all.size > 0) {
      // One is given up, for a pool or a command that has none.
      this.ceiling = { connections: Math.max(1, this.all.size - 1), seconds: CEILING_SECONDS };
    } else if (NO_ROOM.test(messageOf(error))) {
      this.queue.reason = messageOf(error);
      // The timer tries again, and is all that keeps a command's process alive until then.
      this.timer.ref();
    } else this.queue.fail(error);
  }

  private forget(connection: Connection): void {
    this.all.delete(connection);
    this.idle = this.idle.filter((other) => other !== connection);
    if (this.all.size === 0) this.ceiling = null;
    void this.openWhileWanted();
  }

  private countSecond(): void {
    for (const connection of this.all) connection.countSecond();
    const [longestIdle] = this.idle;
    if (longestIdle && longestIdle.idleSeconds > SPARE_IDLE_SECONDS && this.all.size > 1) {
      longestIdle.close();
    }
    if (this.ceiling && --this.ceiling.seconds === 0) this.ceiling = null;
    this.queue.countSecond();
    void this.openWhileWanted();
  }
}

function closedError(): Error {
  return new Error('The database has been closed');
}
