import { setTimeout as delay } from 'node:timers/promises';
import { canReadAccounts } from '../db/members/accounts';
import {
  addressToDestinations,
  addressToDevices,
  addressToMailboxes,
  takeDueMessages,
} from '../db/messages/address';
import { claimDeliveries, findWork, settleDeliveries, type Lane } from '../db/messages/deliveries';
import type { Channel } from '../engine/messages/kinds';
import { SECOND_MS } from '../engine/units';
import { MAIL_CONNECTIONS } from '../runtime/messages/mailer';
import { FailureLog } from './scheduler/failures';
import { sendBatch } from './messages/batch';
import { Transport, type SendingParts } from './messages/transport';

const ADDRESSED_AT_ONCE = 500;
/** A destination takes one at a time, which keeps its posts in order. */
const SENT_AT_ONCE: Partial<Record<Channel, number>> = { push: 32, email: MAIL_CONNECTIONS };
/** Members choose their push services, so there can be any number of them. */
const MAX_PUSH_LANES = 100;
/** Well over the longest that a batch can wait for its turns and its answers. */
const LEASE_MS = 60 * SECOND_MS;
const STOP_PATIENCE_MS = 3 * SECOND_MS;

/**
 * Sends what is due. Each destination, each push service and the mail server has a lane of its own,
 * which outlives the run that opens it, so one that hangs holds up nothing else.
 */
export class MessageSender {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly transport: Transport;
  private readonly failures: FailureLog;
  private stopped = false;

  constructor(private readonly parts: SendingParts) {
    this.transport = new Transport(parts);
    this.failures = new FailureLog(parts.log, 'Messages could not be sent, and will be retried');
  }

  async run(): Promise<void> {
    const { db, settings } = this.parts;
    let work = await findWork(db.sql);
    if (work.unaddressed) {
      await this.address();
      work = await findWork(db.sql);
    }
    for (const due of work.lanes) {
      const { lane, channel } = due;
      if (this.lanes.has(lane) || (channel === 'email' && !settings.mail)) continue;
      if (channel === 'push' && this.lanes.size >= MAX_PUSH_LANES) continue;
      const draining = this.drain(due)
        .catch((error: unknown) => this.failures.note(error, { channel }))
        .finally(() => this.lanes.delete(lane));
      this.lanes.set(lane, draining);
    }
  }

  /** Resolves once the lanes that are open now have nothing more to send. */
  async idle(): Promise<void> {
    await Promise.all(this.lanes.values());
  }

  /** What has not been answered within a moment is left for the next worker. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.race([this.idle(), delay(STOP_PATIENCE_MS, undefined, { ref: false })]);
    await this.transport.close();
    await this.idle();
  }

  private address(): Promise<void> {
    const { db, settings } = this.parts;
    return db.transaction(async (tx) => {
      const ids = await takeDueMessages(tx, ADDRESSED_AT_ONCE);
      await addressToDestinations(tx, ids);
      await addressToDevices(tx, ids);
      if (settings.mail && (await canReadAccounts(tx))) await addressToMailboxes(tx, ids);
    });
  }

  private async drain({ lane, channel }: Lane): Promise<void> {
    const { db, meters } = this.parts;
    while (!this.stopped) {
      const claimed = await claimDeliveries(db.sql, lane, SENT_AT_ONCE[channel] ?? 1, LEASE_MS);
      if (claimed.length === 0) return;
      const settled = await sendBatch(this.parts, this.transport, claimed);
      await settleDeliveries(db.sql, settled);
      for (const { status } of settled) meters?.delivered(status);
      // A service that takes nothing is left alone until the next run.
      if (settled.every(({ status }) => status === 'waiting')) return;
    }
  }
}
