import type WebSocket from 'ws';
import type { Action, LegalActions } from '../../engine/hand/hand';
import type { SeatView, Summary } from '../../engine/tournament/views/summary-view';
import type { TableEvent, TableView, TurnView } from '../../engine/tournament/views/table-view';
import {
  eventTopic,
  seatTopic,
  tableTopic,
  type ClientMessage,
  type ServerMessage,
  type TableUpdate,
  type Topic,
} from '../../live/protocol';
import type { Guest } from './crowd';
import type { Meter, Timing } from './meter';
import type { Member } from './seed';
import type { Venue } from './venue';

export interface Place<Room = Venue> {
  venue: Room;
  meter: Meter;
  /** How everybody plays, if not as usual. */
  style?: (legal: LegalActions, table: number) => Action;
}

/** A member who is at the table page from the first. */
export function player(
  place: Place<Pick<Venue, 'nextSocketUrl'>>,
  id: string,
  { cookie }: Member,
): Guest {
  return {
    url: place.venue.nextSocketUrl(),
    cookie,
    attend(socket) {
      const seated = new Player(place, id, socket);
      socket.on('open', () => seated.openTablePage());
      return (message: ServerMessage) => seated.receive(message);
    },
  };
}

/**
 * Watches what the table page watches, and plays. It keeps no view of the table, since the crowd
 * shares two cores with the room.
 */
export class Player {
  table = -1;
  private timing: Timing | null = null;
  private seat = 0;
  private hand = 0;
  private commands = 0;
  /** The number of the table's latest update, once its snapshot has come. */
  private seq: number | null = null;
  private turnNumber = 0;
  private paused = false;
  private turn: TurnView | null = null;
  private answered = '';

  constructor(
    private readonly place: Place<unknown>,
    private readonly id: string,
    private readonly socket: WebSocket,
  ) {}

  openTablePage(): void {
    for (const topic of [eventTopic(this.id), seatTopic(this.id), 'me'] as const) {
      this.send({ type: 'watch', topic });
    }
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  receive(message: ServerMessage): void {
    if (message.type === 'table') this.onUpdate(message);
    else if (message.type === 'event') this.onSummary(message.summary);
    else if (message.type === 'seat') this.onSeat(message.seat);
    else if (message.type === 'stale') this.onStale(message.topic);
    else if (message.type === 'refused' || message.type === 'error') {
      this.place.meter.fault(JSON.stringify(message));
    } else if (message.type === 'snapshot' && message.state) {
      const { state } = message;
      if ('summary' in state) this.onSummary(state.summary);
      else if ('entryId' in state) this.onSeat(state);
      else this.onTable(state, message.seq);
    }
  }

  private onStale(topic: Topic): void {
    if (topic.startsWith('table:')) this.seq = null;
    this.send({ type: 'watch', topic });
  }

  private onUpdate({ seq, events }: TableUpdate): void {
    // What overtakes the table's snapshot is in it too.
    if (this.seq === null || seq <= this.seq) return;
    if (seq !== this.seq + 1) this.place.meter.fault('a player missed an update');
    this.seq = seq;
    for (const event of events) this.onEvent(event);
  }

  private onTable({ hand, turn }: TableView, seq: number): void {
    this.seq = seq;
    this.hand = hand?.number ?? 0;
    if (turn) this.onTurn(turn);
  }

  private onSummary({ pause }: Summary): void {
    this.paused = pause !== null;
    this.playIfDue();
  }

  private onSeat({ status, table, seat }: SeatView): void {
    this.seat = status === 'playing' ? (seat ?? 0) : -1;
    if (table === null || table === this.table) return;
    if (this.timing) this.send({ type: 'unwatch', topic: tableTopic(this.id, this.table) });
    this.table = table;
    this.seq = null;
    this.timing = this.place.meter.table(tableTopic(this.id, table));
    this.send({ type: 'watch', topic: tableTopic(this.id, table) });
  }

  private onEvent(event: TableEvent): void {
    if (event.type === 'hand-started') this.hand = event.hand;
    else if (event.type === 'turn') this.onTurn(event.turn);
    else if (event.type === 'acted' && this.timing) {
      this.place.meter.sawAction(this.timing, event.seat, this.seat);
      this.place.meter.seatSawAction(this.timing.history?.get(`${this.hand}:${this.turnNumber}`));
    }
  }

  private onTurn(turn: TurnView): void {
    this.turnNumber = turn.number;
    if (turn.legal.seat !== this.seat) return;
    if (turn.clock !== 'action') this.place.meter.turnsLost++;
    this.turn = turn;
    this.playIfDue();
  }

  private playIfDue(): void {
    const { turn, hand, timing, id } = this;
    if (!turn || !timing || this.paused) return;
    this.turn = null;
    if (this.answered === `${hand}:${turn.number}`) return;
    this.answered = `${hand}:${turn.number}`;
    const action = (this.place.style ?? usualPlay)(turn.legal, this.table);
    const command = { type: 'act', hand, turn: turn.number, action } as const;
    this.place.meter.takeTurn(timing, this.seat, () => {
      timing.history?.set(`${hand}:${turn.number}`, timing.sentAt);
      this.send({ type: 'command', id: ++this.commands, tournamentId: id, command });
    });
  }
}

/** Hands of about fifteen actions, most of which see a flop. */
function usualPlay({ call, raise }: LegalActions): Action {
  const roll = Math.random();
  if (raise && roll < 0.12) return { type: 'raise', to: raise.min };
  if (call === 0) return { type: 'check' };
  return { type: roll < 0.4 ? 'call' : 'fold' };
}
