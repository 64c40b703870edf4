import { setTimeout as delay } from 'node:timers/promises';
import { unsubscribeToken } from '../../club/messages/choices';
import { pushKeysOf } from '../../club/messages/devices';
import { openTarget, type DestinationTarget, type DeviceTarget } from '../../club/messages/targets';
import type { Delivery } from '../../db/messages/deliveries';
import { must } from '../../engine/invariant';
import type { Service } from '../../engine/messages/kinds';
import { SECOND_MS } from '../../engine/units';
import { createAddressRule } from '../../runtime/messages/address-rule';
import { createCaller, type Answer, type Caller, type Post } from '../../runtime/messages/caller';
import { openMailer, type Mailer } from '../../runtime/messages/mailer';
import type { Settings } from '../../runtime/settings';
import type { Room } from '../room';
import { discord } from './channels/discord';
import { readMailFailure, writeEmail } from './channels/email';
import type { PushWriter } from './channels/push';
import type { Letter, ServiceRules } from './channels/service';
import { slack } from './channels/slack';
import { telegram } from './channels/telegram';
import { webhook } from './channels/webhook';
import type { Result } from './result';

export interface SendingParts extends Pick<Room, 'db' | 'sealer' | 'log' | 'meters'> {
  settings: Pick<Settings, 'mail' | 'privateDestinations' | 'publicUrl'>;
  /** How long a service may take to answer. */
  timeoutMs?: number;
}

const SERVICES: Record<Service, ServiceRules> = { discord, slack, telegram, webhook };
const TIMEOUT_MS = 15 * SECOND_MS;
const TURN_GAP_MS = 4;
const INTERRUPTED: Result = { type: 'retry', problem: { type: 'interrupted' } };

/** Makes one attempt at one delivery, by whichever channel. */
export class Transport {
  private readonly caller: Caller;
  private readonly underWay = new Set<AbortController>();
  private mailer: Promise<Mailer> | undefined;
  private pushWriter: PushWriter | undefined;
  private lastTurn = Promise.resolve();
  private closed = false;

  constructor(private readonly parts: SendingParts) {
    this.caller = createCaller(createAddressRule(parts.settings.privateDestinations));
  }

  /**
   * Writing and encrypting a message takes about a millisecond of the thread that deals. So they
   * begin one at a time with a gap between, and an action never waits behind more than one.
   */
  turn(): Promise<void> {
    const mine = this.lastTurn;
    this.lastTurn = mine.then(() => (this.closed ? undefined : delay(TURN_GAP_MS)));
    return mine;
  }

  /** Loads what the channel needs, the first time that there is anything to send by it. */
  async prepare({ channel }: Delivery): Promise<void> {
    if (channel !== 'push' || this.pushWriter) return;
    const { PushWriter } = await import('./channels/push');
    this.pushWriter = new PushWriter(await pushKeysOf(this.parts));
  }

  /** `mailbox` is the member's address, for an email. */
  async attempt(delivery: Delivery, letter: Letter, mailbox?: string): Promise<Result> {
    if (this.closed) return INTERRUPTED;
    const attempt = new AbortController();
    const { signal } = attempt;
    const cutShort = new Promise<Result>((resolve) => {
      signal.addEventListener('abort', () => resolve(signal.reason as Result));
    });
    const timer = setTimeout(
      () => attempt.abort({ type: 'retry', problem: { type: 'timeout' } } satisfies Result),
      this.parts.timeoutMs ?? TIMEOUT_MS,
    );
    this.underWay.add(attempt);
    try {
      return await Promise.race([cutShort, this.send(delivery, letter, signal, mailbox)]);
    } finally {
      clearTimeout(timer);
      this.underWay.delete(attempt);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const attempt of this.underWay) attempt.abort(INTERRUPTED);
    this.caller.close();
    (await this.mailer)?.close();
  }

  private send(
    { channel, targetId, sealed }: Delivery,
    letter: Letter,
    signal: AbortSignal,
    mailbox?: string,
  ): Promise<Result> {
    if (channel === 'email') return this.mail(letter, targetId, must(mailbox));
    const opened = openTarget(this.parts.sealer, targetId, must(sealed));
    if (channel === 'push') {
      const push = must(this.pushWriter, 'the channel was prepared');
      return this.post(push.write(letter, opened as DeviceTarget), signal, (got) => push.read(got));
    }
    const [service, target] = [SERVICES[channel], opened as DestinationTarget];
    return this.post(service.write(letter, target), signal, (got) => service.read(got, target));
  }

  private async post(
    post: Post,
    signal: AbortSignal,
    read: (answer: Answer) => Result,
  ): Promise<Result> {
    const got = await this.caller.post(post, signal);
    if (got.type === 'answer') return read(got);
    return { type: got.type === 'connection' ? 'retry' : 'failed', problem: got };
  }

  private async mail(letter: Letter, id: string, address: string): Promise<Result> {
    const { settings, sealer, timeoutMs } = this.parts;
    const mail = must(settings.mail, 'only a worker with a mail server takes email');
    const mailer = await (this.mailer ??= openMailer(mail, timeoutMs));
    const to = { id, address, unsubscribeToken: unsubscribeToken(sealer, id) };
    return mailer
      .sendMail(writeEmail(letter, mail, to))
      .then((): Result => ({ type: 'sent' }), readMailFailure);
  }
}
