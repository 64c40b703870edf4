import type { Action, LegalActions } from '../../engine/hand/hand';
import type { LiveClient } from '../../live/client/client';
import { eventTopic, seatTopic, tableTopic, type TableTopic } from '../../live/protocol';
import { cardKeys, turnKey, type EventRecord, type Order } from './record';

const RESEND_MS = 250;

interface Player {
  playerId: string;
  client: LiveClient;
  surroundings: { beatMs?: number };
  policy: (legal: LegalActions) => Action;
  order: (
    record: EventRecord,
    kind: Order['kind'],
    fields: Record<string, string>,
  ) => Promise<void>;
}

/** One witness in one event: follows the seat through its moves, plays every turn, and takes notes. */
export class Sitting {
  private readonly stops: (() => void)[];
  private table: { topic: TableTopic; stop: () => void } | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** The turn whose action has been sent, and need not be sent again. */
  private answered = '';
  private readonly ordered = new Set<string>();

  constructor(
    private readonly player: Player,
    private readonly record: EventRecord,
    private readonly spender?: { reEnters: boolean },
  ) {
    const { client } = player;
    const id = record.tournamentId;
    this.stops = [client.watch(seatTopic(id), () => this.lookAtSeat())];
    if (spender) this.stops.push(client.watch(eventTopic(id), () => this.spend()));
  }

  leave(): void {
    for (const stop of this.stops) stop();
    clearTimeout(this.timer);
    this.table?.stop();
    this.table = undefined;
  }

  private lookAtSeat(): void {
    const { client } = this.player;
    const { tournamentId, results, bounties } = this.record;
    const seat = client.read(seatTopic(tournamentId)).state;
    if (!seat) return;
    const { entryId, place, prizeCents, bountiesCents } = seat;
    if (seat.final && !results.has(entryId)) results.set(entryId, { place, prizeCents });
    if (bountiesCents) bounties.set(entryId, Math.max(bountiesCents, bounties.get(entryId) ?? 0));
    this.spend();

    if (seat.table === null) return;
    const topic = tableTopic(tournamentId, seat.table);
    if (topic === this.table?.topic) return;
    this.table?.stop();
    this.table = { topic, stop: client.watch(topic, () => this.lookAtTable(topic)) };
  }

  private spend(): void {
    if (!this.spender) return;
    const { client } = this.player;
    const { tournamentId } = this.record;
    const { state: seat } = client.read(seatTopic(tournamentId));
    const phase = client.read(eventTopic(tournamentId)).state?.summary.sale?.phase;
    if (seat?.status === 'out' && this.spender.reEnters)
      this.orderOnce('entry', { intent: 'register' });
    if (seat?.status !== 'playing' || !seat.buyer) return;
    if (seat.buyer.deciding)
      this.orderOnce('rebuy', { kind: 'rebuy', number: String(seat.buyer.rebuys + 1) }, seat);
    else if (phase === 'add-on') this.orderOnce('add-on', { kind: 'add-on' }, seat);
  }

  private orderOnce(
    kind: Order['kind'],
    fields: Record<string, string>,
    seat?: { entryId: string },
  ): void {
    const name = JSON.stringify([seat?.entryId, fields]);
    if (this.ordered.has(name)) return;
    this.ordered.add(name);
    void this.player.order(this.record, kind, fields);
  }

  private lookAtTable(topic: TableTopic): void {
    const view = this.player.client.read(topic).state;
    if (!view?.hand) return;
    const { number, board, players } = view.hand;
    const seen = players.flatMap(({ seat, cards }) => cardKeys(number, seat, cards ?? []));
    for (const key of [...seen, ...cardKeys(number, 'board', board)]) this.record.cards.add(key);

    const { beatMs } = this.player.surroundings;
    if (view.turn && view.turn.legal.seat === view.own?.seat)
      this.actAfter(beatMs ? beatMs - (performance.now() % beatMs) : 0);
  }

  private actAfter(ms: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.act();
    }, ms);
  }

  private async act(): Promise<void> {
    const { player, record } = this;
    const view = this.table && player.client.read(this.table.topic).state;
    if (!view?.hand || !view.turn || view.turn.legal.seat !== view.own?.seat) return;
    const [hand, turn] = [view.hand.number, view.turn.number];
    const key = turnKey(hand, turn, player.playerId);
    if (key === this.answered) return;
    this.answered = key;

    const sent = record.actions.get(key) ?? {
      action: player.policy(view.turn.legal),
      sentAt: performance.now(),
      acknowledgedAt: null,
    };
    record.actions.set(key, sent);
    const command = { type: 'act', hand, turn, action: sent.action } as const;
    const refusal = await player.client.send(record.tournamentId, command);
    if (refusal === null) {
      sent.acknowledgedAt = performance.now();
      record.acknowledged++;
    } else if ((refusal === 'paused' || refusal === 'unavailable') && key === this.answered) {
      // A player would press again.
      this.answered = '';
      this.actAfter(RESEND_MS);
    }
  }
}
