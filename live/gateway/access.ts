import type { IncomingMessage } from 'node:http';
import type { Peer, SocketViewer } from './peer';

export type Admission =
  | { allowed: false; badToken?: true }
  /** Visitors who have the same `address` share their limits. */
  | { allowed: true; viewer: SocketViewer | null; address: string };

/** Checks a socket's origin and its session or token: when it opens, and again for as long as it is open. */
export type Authorize = (request: IncomingMessage) => Promise<Admission>;

/** All of a club, and a bounded cost in the largest field. */
const CHECKS_PER_ROUND = 100;

/** Keeps each open socket's rights the same as its session's. */
export class Access {
  /** In the order in which they are due for a routine check. */
  private readonly requests = new Map<Peer, IncomingMessage>();
  /** A check's answer counts only if no later check of that peer has answered. */
  private readonly answered = new WeakMap<Peer, number>();
  private checks = 0;
  private inRound = false;

  constructor(
    private readonly authorize: Authorize,
    private readonly expel: (peer: Peer) => void,
  ) {}

  get peers(): Iterable<Peer> {
    return this.requests.keys();
  }

  add(peer: Peer, request: IncomingMessage): void {
    this.requests.set(peer, request);
  }

  delete(peer: Peer): void {
    this.requests.delete(peer);
  }

  /** After a change to one member's rights, or with null to everybody's. */
  async checkMember(playerId: string | null): Promise<void> {
    const peers = [...this.peers].filter((peer) => playerId === null || peer.playerId === playerId);
    for (const peer of peers) await this.checkChanged(peer);
  }

  /** If the check itself fails, the client's reconnecting makes it again. */
  checkChanged(peer: Peer): Promise<void> {
    return this.check(peer).catch(() => this.expel(peer));
  }

  /** Finds what nobody announces, such as a session that has run out, and what the bus lost. */
  async checkRound(): Promise<void> {
    if (this.inRound) return;
    this.inRound = true;
    try {
      for (const peer of [...this.peers].slice(0, CHECKS_PER_ROUND)) await this.check(peer);
    } catch {
      // The database being away is no reason to send anybody from their table.
    } finally {
      this.inRound = false;
    }
  }

  private async check(peer: Peer): Promise<void> {
    const request = this.requests.get(peer);
    if (!request) return;
    this.requests.delete(peer);
    this.requests.set(peer, request);

    const number = ++this.checks;
    const admission = await this.authorize(request);
    if (number < (this.answered.get(peer) ?? 0)) return;
    this.answered.set(peer, number);
    if (admission.allowed && admission.viewer?.playerId === peer.viewer?.playerId) {
      peer.viewer = admission.viewer;
    } else {
      this.expel(peer);
    }
  }
}
