import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Msg, NatsConnection, Status } from '@nats-io/transport-node';
import type { Logger } from '../../runtime/log';
import { NO_METRICS, type Metrics } from '../../runtime/metrics';
import { UserError } from '../../runtime/user-error';
import { createLocalBus, type Bus, type Subject } from '../bus';
import { InOrder } from './in-order';
import { OpenRequests } from './open-requests';
import { Wire } from './wire';

export interface NatsBusOptions {
  /** Keeps apart the rooms that share a server. */
  room: string;
  log: Logger;
  metrics?: Metrics;
  requestTimeoutMs?: number;
}

const REQUEST_TIMEOUT_MS = 5000;
const PATIENCE_AFTER_LOSS_MS = 1000;
const LAST_WORDS_MS = 2000;

/** From a process that has reconnected. What it sent meanwhile was lost too, so all must recover. */
const LOSSES: Subject<null> = 'bus.loss';

/** A subject has a new responder. What was asked of a frozen one will never be answered. */
const RESPONDERS: Subject<{ subject: string; inbox: string }> = 'bus.responder';

/** The bus of a room that runs in several processes. */
export class NatsBus implements Bus {
  private readonly log: Logger;
  private readonly prefix: string;
  private readonly inbox = `inbox.${randomUUID()}`;
  private readonly wire: Wire;
  private readonly requests: OpenRequests;
  private readonly arrivals = new InOrder();
  /** Each subject crosses the network and is parsed once, however many listen to it here. */
  private readonly local = createLocalBus((error) => this.report(error));
  private readonly feeds = new Map<string, { users: number; stop: () => void }>();
  private readonly countOutage: () => void;
  private connected = true;
  private lastComplaint = '';

  /** Takes the connection over, and closes it if messages cannot pass through it. */
  static async open(connection: NatsConnection, options: NatsBusOptions): Promise<NatsBus> {
    const bus = new NatsBus(connection, options);
    const echo: Subject<null, true> = `echo.${randomUUID()}`;
    const stop = bus.respond(echo, () => Promise.resolve(true));
    const echoed = await bus.request(echo, null);
    stop();
    if (echoed) return bus;
    await bus.close();
    throw new UserError(
      'NATS did not pass a message on. Its user must be allowed to publish and subscribe to "shuffleup.>".',
    );
  }

  private constructor(
    private readonly connection: NatsConnection,
    { room, log, metrics = NO_METRICS, requestTimeoutMs = REQUEST_TIMEOUT_MS }: NatsBusOptions,
  ) {
    this.log = log;
    this.prefix = `shuffleup.${room}.`;
    this.wire = new Wire(connection);
    const countTimeout = metrics.counter(
      'bus_timeouts_total',
      'Requests that nobody answered in time.',
    );
    this.requests = new OpenRequests(requestTimeoutMs, countTimeout);
    this.countOutage = metrics.counter(
      'bus_outages_total',
      'Times that the connection to NATS was lost.',
    );
    metrics.gauge('bus_connected', '1 while connected to NATS.', () => Number(this.isConnected()));

    this.listen(`${this.inbox}.*`, 'answer', (answer, { subject }) => {
      this.requests.answer(Number(subject.slice(subject.lastIndexOf('.') + 1)), answer);
    });
    this.onLoss(() => this.requests.abandonAfter(PATIENCE_AFTER_LOSS_MS));
    this.subscribe(RESPONDERS, ({ subject, inbox }) => {
      if (inbox !== this.inbox) this.requests.abandonAfter(PATIENCE_AFTER_LOSS_MS, subject);
    });
    void (async () => {
      for await (const status of connection.status()) this.follow(status);
    })();
  }

  publish<M>(subject: Subject<M>, message: M): void {
    this.send(this.prefix + subject, message);
  }

  subscribe<M>(subject: Subject<M>, listener: (message: M) => void): () => void {
    return this.feed(subject, this.local.subscribe(subject, listener), (message) => {
      this.local.publish(subject, message as M);
    });
  }

  request<M, R>(subject: Subject<M, R>, message: M): Promise<R | null> {
    return this.requests.ask(subject, (number) => {
      const reply = `${this.prefix}${this.inbox}.${number}`;
      if (!this.send(this.prefix + subject, message, reply)) this.requests.answer(number, null);
    }) as Promise<R | null>;
  }

  respond<M, R>(subject: Subject<M, R>, answer: (message: M) => Promise<R | null>): () => void {
    this.publish(RESPONDERS, { subject, inbox: this.inbox });
    return this.feed(subject, this.local.respond(subject, answer), (message, { reply }) => {
      void this.local
        .request(subject, message as M)
        .then((sent) => reply && this.send(reply, sent));
    });
  }

  isConnected(): boolean {
    return this.connected && !this.connection.isClosed();
  }

  onLoss(listener: () => void): () => void {
    return this.subscribe(LOSSES, listener);
  }

  /** Sends what is still on its way out, unless the server is not taking it. */
  async close(): Promise<void> {
    if (this.isConnected()) {
      const flushed = this.connection.flush().catch(() => undefined);
      await Promise.race([flushed, delay(LAST_WORDS_MS, undefined, { ref: false })]);
    }
    this.requests.abandon();
    await this.connection.close();
  }

  private send(subject: string, message: unknown, reply?: string): boolean {
    if (!this.isConnected()) return false;
    try {
      this.wire.send(subject, message, reply);
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Keeps the subject coming for as long as anybody here wants it. */
  private feed(
    subject: string,
    leave: () => void,
    handle: (message: unknown, received: Msg) => void,
  ): () => void {
    const feed = this.feeds.get(subject) ?? {
      users: 0,
      stop: this.listen(subject, 'message', handle),
    };
    this.feeds.set(subject, feed);
    feed.users++;
    let left = false;
    return () => {
      if (left) return;
      left = true;
      leave();
      if (--feed.users > 0) return;
      this.feeds.delete(subject);
      feed.stop();
    };
  }

  private listen(
    subject: string,
    kind: 'answer' | 'message',
    handle: (message: unknown, received: Msg) => void,
  ): () => void {
    if (this.connection.isClosed()) return () => undefined;
    let stopped = false;
    const subscription = this.connection.subscribe(this.prefix + subject, {
      callback: (error, received) => {
        // The same error also comes as a status.
        if (error) return;
        const message = this.read(received);
        if (message === undefined) return;
        this.arrivals.take(kind, () => {
          // Even a null from a responder that has stopped could beat its successor's answer.
          if (!stopped) handle(message, received);
        });
      },
    });
    return () => {
      stopped = true;
      subscription.unsubscribe();
    };
  }

  private read(received: Msg): unknown {
    try {
      return this.wire.read(received);
    } catch {
      // The parser's error quotes the text, which may hold cards.
      this.log.error({ subject: received.subject }, 'A message on the bus was not JSON');
      return undefined;
    }
  }

  private follow(status: Status): void {
    if (status.type === 'disconnect') {
      this.connected = false;
      this.countOutage();
      this.requests.abandon();
      this.log.warn({ server: status.server }, 'Lost the connection to NATS');
    } else if (status.type === 'reconnect') {
      this.connected = true;
      this.lastComplaint = '';
      this.publish(LOSSES, null);
      this.log.info({ server: status.server }, 'Connected to NATS again');
    } else if (status.type === 'error') {
      this.requests.abandon();
      const { message } = status.error;
      if (message !== this.lastComplaint)
        this.log.error({ cause: message }, 'NATS refused something');
      this.lastComplaint = message;
    }
  }

  private report(err: unknown): void {
    this.log.error({ err }, 'A message could not be handled');
  }
}
