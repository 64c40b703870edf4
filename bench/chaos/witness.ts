import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import type { ClubServices } from '../../club/command';
import { joinClub } from '../../club/members/join';
import { openSession } from '../../db/members/sessions';
import { decide } from '../../engine/bots/decide';
import type { Card } from '../../engine/cards/card';
import type { Random } from '../../engine/cards/random';
import type { Action, LegalActions } from '../../engine/hand/hand';
import { invariant, must } from '../../engine/invariant';
import type { TableView } from '../../engine/tournament/views/table-view';
import { createLiveClient, type LiveClient } from '../../live/client/client';
import { seatTopic, SOCKET_PATH, tableTopic } from '../../live/protocol';
import { until } from '../until';

export interface SentAction {
  tournamentId: string;
  hand: number;
  turn: number;
  action: Action;
  acknowledged: boolean;
}

export interface SeenCard {
  tournamentId: string;
  hand: number;
  /** A seat's number for a hole card. */
  where: number | 'board';
  index: number;
  card: Card;
}

/** A member on a real socket, who keeps their own record of all that the room told them. */
export class Witness {
  readonly sent = new Map<string, SentAction>();
  readonly seen = new Map<string, SeenCard>();
  /** The events for which the room confirmed a registration. */
  readonly entered = new Set<string>();
  readonly client: LiveClient;
  acknowledged = 0;
  /** In place of a bot's judgement, to keep an event going or to end it. */
  policy: ((legal: LegalActions) => Action) | undefined;
  private leaveEvent: (() => void) | undefined;

  private constructor(
    readonly playerId: string,
    private readonly cookie: string,
    private readonly roomUrl: () => string,
    private readonly random: Random,
  ) {
    class SignedIn extends WebSocket {
      constructor(url: string) {
        super(url, { headers: { cookie } });
      }
    }
    const url = (): string => roomUrl().replace('http', 'ws') + SOCKET_PATH;
    this.client = createLiveClient({ url, WebSocket: SignedIn });
  }

  static async join(
    services: ClubServices,
    name: string,
    roomUrl: () => string,
    random: Random,
  ): Promise<Witness> {
    const userId = randomUUID();
    invariant((await joinClub(services, { userId, name })).ok, `${name} can join`);
    const [cookie] = sessionCookie(await openSession(services.db.sql, userId), false).split(';');
    return new Witness(userId, must(cookie), roomUrl, random);
  }

  /** Presses Register until the room says that it worked, now or on an earlier try. */
  async register(tournamentId: string): Promise<void> {
    await until('a registration is confirmed', async () => {
      const response = await fetch(`${this.roomUrl()}/tournaments/${tournamentId}/entry`, {
        method: 'POST',
        headers: { cookie: this.cookie },
        body: new URLSearchParams({ intent: 'register' }),
        signal: AbortSignal.timeout(5000),
      });
      return /"entered":true|already|has closed/.test(await response.text());
    });
    this.entered.add(tournamentId);
  }

  /** Follows the seat through its moves, and plays every turn at once. */
  play(tournamentId: string): void {
    const { client } = this;
    let watching: { table: number; stop: () => void } | undefined;
    this.leaveEvent?.();
    const stop = client.watch(seatTopic(tournamentId), () => {
      const table = client.read(seatTopic(tournamentId)).state?.table ?? null;
      if (table === null || table === watching?.table) return;
      watching?.stop();
      const topic = tableTopic(tournamentId, table);
      const look = (): void => this.look(tournamentId, client.read(topic).state);
      watching = { table, stop: client.watch(topic, look) };
    });
    this.leaveEvent = () => {
      stop();
      watching?.stop();
    };
  }

  private look(tournamentId: string, view: TableView | null): void {
    if (!view?.hand) return;
    const { hand, turn, own } = view;
    const note = (where: SeenCard['where'], cards: readonly Card[] | null): void => {
      cards?.forEach((card, index) => {
        const seen = { tournamentId, hand: hand.number, where, index, card };
        this.seen.set(JSON.stringify(seen), seen);
      });
    };
    note('board', hand.board);
    for (const { seat, cards } of hand.players) note(seat, cards);

    if (!turn || turn.legal.seat !== own?.seat) return;
    const key = turnKey(tournamentId, hand.number, turn.number);
    if (this.sent.has(key)) return;
    const move = {
      hand: hand.number,
      turn: turn.number,
      action: this.policy?.(turn.legal) ?? decide(hand, turn.legal, this.random),
    };
    const sent = { tournamentId, ...move, acknowledged: false };
    this.sent.set(key, sent);
    void this.client.send(tournamentId, { type: 'act', ...move }).then((refusal) => {
      sent.acknowledged = refusal === null;
      if (sent.acknowledged) this.acknowledged++;
      // The client gives up on a room that stays away for minutes, and a player would press again.
      if (refusal === 'unavailable') this.sent.delete(key);
    });
  }
}

export function turnKey(tournamentId: string, hand: number, turn: number): string {
  return `${tournamentId}:${hand}:${turn}`;
}
