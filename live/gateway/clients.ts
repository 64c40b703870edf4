import type { TokenBucket } from 'limiter';
import { ADDRESS_LIMITS, CHAT_LINES, fullBucket, MEMBER_LIMITS, type ClientLimits } from './limits';

/** By then every allowance is full again, so forgetting it gives nothing away. */
const FORGET_AFTER_MS = 60_000;

/** A member, or the visitors at one address. Its allowances outlast any one socket. */
export class Client {
  private sockets = 0;
  private lastSeenAt = performance.now();
  private readonly openings: TokenBucket;
  private readonly messages: TokenBucket;
  private chatLines: TokenBucket | undefined;

  constructor(private readonly limits: ClientLimits) {
    this.openings = fullBucket(limits.openings);
    this.messages = fullBucket(limits.messages);
  }

  get isGone(): boolean {
    return this.sockets === 0 && performance.now() - this.lastSeenAt > FORGET_AFTER_MS;
  }

  /** Counts one attempt, and says why it may not go ahead. */
  openingProblem(): string | null {
    this.lastSeenAt = performance.now();
    if (this.sockets >= this.limits.sockets) {
      return `You have ${this.limits.sockets} sockets open already. Close one first.`;
    }
    return this.openings.tryRemoveTokens(1) ? null : 'You are connecting too often. Wait a moment.';
  }

  opened(): void {
    this.sockets++;
  }

  closed(): void {
    this.sockets--;
    this.lastSeenAt = performance.now();
  }

  mayMessage(): boolean {
    return this.messages.tryRemoveTokens(1);
  }

  mayChat(): boolean {
    return (this.chatLines ??= fullBucket(CHAT_LINES)).tryRemoveTokens(1);
  }
}

export class Clients {
  private readonly known = new Map<string, Client>();

  of(playerId: string | undefined, address: string): Client {
    const key = playerId ?? `at ${address}`;
    const client = this.known.get(key) ?? new Client(playerId ? MEMBER_LIMITS : ADDRESS_LIMITS);
    this.known.set(key, client);
    return client;
  }

  forgetGone(): void {
    for (const [key, client] of this.known) if (client.isGone) this.known.delete(key);
  }
}
