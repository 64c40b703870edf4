import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import type { ClubServices } from '../../club/command';
import { joinClub } from '../../club/members/join';
import { openSession } from '../../db/members/sessions';
import type { Random } from '../../engine/cards/random';
import type { Action, LegalActions } from '../../engine/hand/hand';
import { invariant, must } from '../../engine/invariant';
import { createLiveClient, type LiveClient } from '../../live/client/client';
import { SOCKET_PATH, type ServerMessage } from '../../live/protocol';
import { placeOrder } from './orders';
import type { EventRecord, Order } from './record';
import { Sitting } from './sitting';

export interface Surroundings {
  roomUrl: () => string;
  random: Random;
  /** All witnesses act on one beat, which makes the events share commits. With 0 they act at once. */
  beatMs?: number;
  /** Hears each frame as it came, also those that the client drops. */
  onFrame?: (message: ServerMessage, playerId: string) => void;
}

/** A member on a real socket, who writes down all that the room tells them. */
export class Witness {
  readonly client: LiveClient;
  /** Replace it to keep an event going, or to end it. */
  policy: (legal: LegalActions) => Action;
  private readonly closing = new AbortController();
  private sitting: Sitting | undefined;

  private constructor(
    readonly playerId: string,
    private readonly cookie: string,
    readonly surroundings: Surroundings,
  ) {
    const { roomUrl, random, onFrame } = surroundings;
    class SignedIn extends WebSocket {
      constructor(url: string) {
        super(url, { headers: { cookie } });
        if (!onFrame) return;
        this.on('message', (frame: Buffer) => {
          onFrame(JSON.parse(frame.toString()) as ServerMessage, playerId);
        });
      }
    }
    const url = (): string => roomUrl().replace('http', 'ws') + SOCKET_PATH;
    this.client = createLiveClient({ url, WebSocket: SignedIn });
    this.policy = (legal) => playLoosely(legal, random);
  }

  static async join(
    services: ClubServices,
    name: string,
    surroundings: Surroundings,
  ): Promise<Witness> {
    const userId = randomUUID();
    invariant((await joinClub(services, { userId, name })).ok, `${name} can join`);
    const [cookie] = sessionCookie(await openSession(services.db.sql, userId), false).split(';');
    return new Witness(userId, must(cookie), surroundings);
  }

  register(record: EventRecord, flight?: number): Promise<void> {
    const fields = { intent: 'register', ...(flight && { flight: String(flight) }) };
    return this.order(record, 'entry', fields);
  }

  /** Presses the button until the room answers. */
  async order(
    record: EventRecord,
    kind: Order['kind'],
    fields: Record<string, string>,
  ): Promise<void> {
    const order: Order = { playerId: this.playerId, kind, answer: 'unknown' };
    record.orders.push(order);
    const path = `/tournaments/${record.tournamentId}/${kind === 'entry' ? 'entry' : 'chips'}`;
    const url = (): string => this.surroundings.roomUrl() + path;
    order.answer = await placeOrder({ url, cookie: this.cookie, fields }, this.closing.signal);
  }

  /** Leaves the last event for this one. A `spender` buys all that is on sale, and re-enters once. */
  play(record: EventRecord, spender?: { reEnters: boolean }): void {
    this.sitting?.leave();
    this.sitting = new Sitting(this, record, spender);
  }

  readonly close = (): void => {
    this.closing.abort();
    this.sitting?.leave();
    this.client.close();
  };
}

/** It needs no look at the cards, and ends an event in a few hands. */
function playLoosely({ call, raise }: LegalActions, random: Random): Action {
  const roll = random.below(10);
  if (raise && roll < 4) return { type: 'raise', to: raise.max };
  if (call === 0) return { type: 'check' };
  return { type: roll < 9 ? 'call' : 'fold' };
}
