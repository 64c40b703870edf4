import type { HandSetup, Positions } from '../../../../engine/hand/hand';
import type { Entrant, Purchase } from '../../../../engine/tournament/entry';
import type { FeedEvent } from '../../../../engine/tournament/feed';
import type { DealView } from '../../../../engine/tournament/views/deal-view';
import type { TableEvent } from '../../../../engine/tournament/views/table-view';
import type { Line, Step } from '../trace';
import { paidFor, seatsFor, type Terms } from './paid-places';
import { Stages } from './stages';

export interface Player extends Entrant {
  status: 'unseated' | 'playing' | 'qualified' | 'given-up' | 'busted' | 'disqualified' | 'no-show';
  stack: number;
  at: { table: number; seat: number } | null;
  /** The last seat that they left. */
  from: { table: number; seat: number } | null;
  /** Those with the same `moment` went out together, and `stack` is what they began that hand with. */
  out: { moment: number; stack: number } | null;
  /** Purchases that the host has been given, and has neither delivered nor refunded. */
  incoming: Purchase[];
  spentCents: number;
}

export interface Table {
  number: number;
  seats: Map<number, Player>;
  hand: { number: number; setup: HandSetup; stacks: Map<number, number> } | null;
  positions: Positions | null;
}

/** A checker sees each line before the room takes it in, and throws at the first fault. */
export type Checker = (room: Room) => (line: Line) => void;

export function demand(holds: unknown, fault: string): void {
  if (!holds) throw new Error(fault);
}

/** The event of a table line or a feed line, if it is of this type. */
export function eventOf<T extends (TableEvent | FeedEvent)['type']>(line: Line, type: T) {
  const event = line.kind === 'table' || line.kind === 'feed' ? line.event : null;
  return event?.type === type ? (event as Extract<TableEvent | FeedEvent, { type: T }>) : null;
}

/** The first of the seats that comes clockwise after `origin`. */
export function nextSeat(origin: number, seats: number[]): number {
  const later = seats.filter((seat) => seat > origin);
  return Math.min(...(later.length > 0 ? later : seats));
}

/** The event as somebody at the rail would piece it together, with none of the engine's code. */
export class Room {
  readonly entries: Player[] = [];
  /** Each player's latest entry. */
  readonly players = new Map<string, Player>();
  readonly tables = new Map<number, Table>();
  step: Step = { type: 'start' };
  /** Entries that count towards the pool. */
  counted = 0;
  left = 0;
  running = 0;
  tablesEver = 0;
  closed = false;
  rebuysClosed = false;
  /** The purchase of this step, unless the host had it already or was no longer selling. */
  purchase: Purchase | null = null;
  private readonly purchases = new Set<number>();
  /** The event is being wound up, or has been. */
  stopped = false;
  handForHand = false;
  chop: DealView | null = null;
  /** Rises with each hand's end, but stays the same through a round of hand-for-hand. */
  private moment = 0;
  private readonly breaking = new Set<number>();

  readonly stages: Stages;

  constructor(public rules: Terms) {
    this.stages = new Stages(this);
  }

  get onBubble(): boolean {
    const { rules, counted, left } = this;
    if (this.chop || this.stages.qualifying) return false;
    return left > 1 && [paidFor(rules, counted), seatsFor(rules, counted)].includes(left - 1);
  }

  get poolFinal(): boolean {
    return this.closed && (!this.rules.rebuys || this.rebuysClosed);
  }

  entry(id: string): Player {
    return this.entries.find((entry) => entry.id === id);
  }

  get midRound(): boolean {
    return this.handForHand && this.running > 0;
  }

  get finalTableDue(): boolean {
    return this.closed && this.left <= this.rules.seatsPerTable && !this.stages.qualifying;
  }

  /** Without a table that is being broken. */
  get openTables(): Table[] {
    return [...this.tables.values()].filter(({ number }) => !this.breaking.has(number));
  }

  tableOf(line: Line): Table {
    return this.table((line as { table: number }).table);
  }

  table(number: number): Table {
    if (!this.tables.has(number)) {
      this.tables.set(number, { number, seats: new Map(), hand: null, positions: null });
      if (number > 0) this.tablesEver++;
    }
    return this.tables.get(number);
  }

  /** Before the checkers see a line at which hand-for-hand matters. */
  prepare(line: Line): void {
    const occupant = eventOf(line, 'sat-down')?.occupant;
    if (occupant) this.stages.beforeSeating(occupant.playerId);
    const types = ['hand-started', 'hand-ended', 'moved', 'table-broken'] as const;
    if (line.kind !== 'settled' && !types.some((type) => eventOf(line, type))) return;
    if (eventOf(line, 'hand-ended')?.voided) this.stop();
    if (this.midRound || this.stopped) return;
    this.handForHand = this.onBubble && this.openTables.length > 1;
    this.moment++;
  }

  takeIn(line: Line): void {
    if (line.kind === 'table') this.takeTableEvent(this.tableOf(line), line.event);
    if (line.kind === 'feed') this.takeFeedEvent(line.event);
    if (line.kind === 'debt' && line.debt.kind === 'purchase-refund') {
      const player = this.entry(line.debt.entryId);
      player.incoming = player.incoming.filter(({ id }) => String(id) !== line.debt.cause);
    }
    if (line.kind !== 'step') return;

    this.step = line.step;
    this.takePurchase(line.step.type === 'buy' ? line.step.purchase : null);
    // Those who wait for a later flight are passed to every step.
    for (const entrant of line.entrants.filter(({ id }) => !this.entry(id))) {
      const stack = this.rules.startingStack;
      const player: Player = {
        ...entrant,
        status: 'unseated',
        stack,
        at: null,
        from: null,
        out: null,
        incoming: [],
        spentCents: 0,
      };
      this.entries.push(player);
      this.players.set(entrant.playerId, player);
    }
    if (line.step.type !== 'floor' || line.refused) return;
    const { command } = line.step;
    if (command.type === 'cancel') this.stop();
    if (command.type === 'raise-guarantee') {
      this.rules = { ...this.rules, guaranteeCents: command.toCents };
    }
  }

  private takePurchase(purchase: Purchase | null): void {
    const fresh = purchase && !this.rebuysClosed && !this.purchases.has(purchase.id);
    this.purchase = fresh ? purchase : null;
    if (!fresh) return;
    this.purchases.add(purchase.id);
    this.entry(purchase.entryId).incoming.push(purchase);
  }

  private addChips(player: Player, kind: Purchase['kind'], chips: number): void {
    const { rebuys, purchasedCents = 0 } = this.rules;
    const cents = kind === 'rebuy' ? rebuys.rebuyCents : rebuys.addOnCents;
    player.incoming.shift();
    player.stack += chips;
    player.spentCents += cents;
    this.rules = { ...this.rules, purchasedCents: purchasedCents + cents };
  }

  private stop(): void {
    if (!this.stopped && !this.midRound) this.moment++;
    this.stopped = true;
  }

  private takeTableEvent(table: Table, event: TableEvent): void {
    const stacks = table.hand?.stacks;
    const add = (seat: number, chips: number) => stacks.set(seat, stacks.get(seat) + chips);
    switch (event.type) {
      case 'sat-down':
        return this.seat(this.players.get(event.occupant.playerId), table, event.occupant.seat);
      case 'stood-up': {
        const player = table.seats.get(event.seat);
        Object.assign(player, { from: player.at, at: null });
        table.seats.delete(event.seat);
        return;
      }
      case 'hand-started': {
        const { hand: number, setup } = event;
        table.hand = {
          number,
          setup,
          stacks: new Map(setup.players.map((p) => [p.seat, p.stack])),
        };
        table.positions = setup.positions;
        this.running++;
        return;
      }
      case 'posted':
      case 'acted':
        return void add(event.seat, -event.chips);
      case 'returned':
        return void add(event.seat, event.chips);
      case 'awarded':
        return event.awards
          .flatMap(({ winners, lowWinners = [] }) => [...winners, ...lowWinners])
          .forEach((won) => add(won.seat, won.chips));
      case 'hand-ended':
        return this.endHand(table, event.voided);
      case 'chips-added':
        return this.addChips(table.seats.get(event.seat), event.kind, event.chips);
      case 'table-closed':
        // An event that only ever had one table carries its button over to table 0.
        if (this.tablesEver === 1 && this.tables.has(0)) this.table(0).positions = table.positions;
        this.tables.delete(table.number);
    }
  }

  private seat(player: Player, table: Table, seat: number): void {
    if (player.status === 'unseated') {
      player.status = 'playing';
      this.counted++;
      this.left++;
    }
    player.at = { table: table.number, seat };
    table.seats.set(seat, player);
  }

  private endHand(table: Table, voided: boolean): void {
    for (const [seat, stack] of voided ? [] : table.hand.stacks) {
      const player = table.seats.get(seat);
      if (stack === 0 && player.incoming.length === 0) {
        Object.assign(player, {
          status: 'busted',
          out: this.stages.outInRound() ?? { moment: this.moment, stack: player.stack },
        });
        this.left--;
      }
      player.stack = stack;
    }
    table.hand = null;
    this.running--;
  }

  private takeFeedEvent(event: FeedEvent): void {
    this.stages.takeIn(event);
    if (event.type === 'chop-agreed') this.chop = event;
    if (event.type === 'rebuys-closed') this.rebuysClosed = true;
    if (event.type === 'table-opened') this.table(event.table);
    if (event.type === 'table-broken') this.breaking.add(event.table);
    if (event.type === 'finished' || event.type === 'cancelled') this.stop();
    if (event.type === 'registration-closed') {
      this.closed = true;
      this.counted = event.entries;
    }
    if (event.type === 'removed') {
      const { playerId } = event.player;
      const player = this.stages.qualified.get(playerId) ?? this.players.get(playerId);
      if (player.status === 'playing') this.left--;
      const placed = !this.stages.qualified.delete(playerId) && event.reason !== 'no-show';
      const out = placed ? (this.stages.outInRound() ?? { moment: this.moment, stack: 0 }) : null;
      Object.assign(player, { status: event.reason, stack: 0, out });
    }
  }
}
