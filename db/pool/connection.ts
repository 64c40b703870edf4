import { connect as openSocket, type Socket } from 'node:net';
import postgres from 'postgres';

/** A pooler with no server connection to spare may accept a client and then never answer it. */
const OPENING_PATIENCE_SECONDS = 10;

/** Postgres gives up on a statement a little before we give up on Postgres, and says why. */
const STATEMENT_SHARE_OF_PATIENCE = 0.8;

export class SilentDatabaseError extends Error {
  readonly code = 'DATABASE_SILENT';

  constructor(seconds: number) {
    super(`The database has not answered for ${seconds} seconds`);
  }
}

/**
 * One connection, as a driver client of its own. Once it has been cut or has gone silent it is
 * closed for good: the driver would reconnect, and run the rest of a transaction outside it.
 */
export class Connection {
  readonly sql: postgres.Sql;
  isClosed = false;
  private socket: Socket | undefined;
  private silence: SilentDatabaseError | undefined;
  private patienceSeconds = Infinity;
  private quietSeconds = 0;
  private bytesRead = 0;

  /** Clients made from one `model` share what any of them learns about the database's types. */
  constructor(
    model: postgres.Sql,
    fetchTypes: boolean,
    private readonly onClose: () => void,
  ) {
    this.sql = postgres({
      ...model.options,
      fetch_types: fetchTypes,
      socket: () => this.dial(model.options),
      onclose: () => this.close(),
    } as object);
  }

  /** The driver sends its first query before it has read the array types, so this goes first. */
  async open(patienceSeconds: number): Promise<void> {
    const timeoutMs = Math.round(patienceSeconds * STATEMENT_SHARE_OF_PATIENCE * 1000);
    // Not a startup parameter, which a pooler would refuse.
    await this.within(OPENING_PATIENCE_SECONDS, (sql) =>
      sql.unsafe(`set statement_timeout = ${timeoutMs}`),
    );
  }

  /** Fails, and closes the connection, if the database says nothing for that long. */
  async within<T>(patienceSeconds: number, work: (sql: postgres.Sql) => Promise<T>): Promise<T> {
    this.patienceSeconds = patienceSeconds;
    this.quietSeconds = 0;
    try {
      return await work(this.sql);
    } catch (error) {
      throw this.silence ?? error;
    } finally {
      this.patienceSeconds = Infinity;
      this.quietSeconds = 0;
    }
  }

  /** How long it has been unused, or in use with no answer. */
  get idleSeconds(): number {
    return this.quietSeconds;
  }

  /** Calls are counted and no clock is read, so that a stall of this process is not held against it. */
  countSecond(): void {
    const bytesRead = this.socket?.bytesRead ?? 0;
    this.quietSeconds = bytesRead === this.bytesRead ? this.quietSeconds + 1 : 0;
    this.bytesRead = bytesRead;
    if (this.quietSeconds <= this.patienceSeconds) return;
    this.silence = new SilentDatabaseError(this.patienceSeconds);
    // The driver fails its queries with the socket's error.
    this.socket?.destroy(this.silence);
    this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.onClose();
    // The driver only says goodbye, and would wait for ever for a silent server to say it too.
    void this.sql.end({ timeout: 0 }).then(() => this.socket?.destroy());
  }

  private dial({ host, port, path }: postgres.ParsedOptions): Socket {
    if (this.socket ?? this.isClosed) throw new Error('The connection to the database was lost');
    this.socket = openSocket(path ? { path } : { host: host[0], port: port[0] ?? 5432 });
    // The driver reads these for TLS, and for its messages.
    return Object.assign(this.socket, { host: host[0], port: port[0] });
  }
}
