import { parseCards } from '../../../engine/cards/card';
import { randomDecks } from '../../../engine/cards/deck';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { rulesOf, type Rules } from '../../../engine/event/rules';
import { DEFAULTS } from '../../../engine/event/settings';
import type { Action } from '../../../engine/hand/hand';
import { runJobs, TICK_MS } from '../../../engine/simulation/jobs';
import { STANDARD_STRUCTURES } from '../../../engine/structures/standard-structures';
import { advance } from '../../../engine/tournament/clock/time';
import type { Entrant, Entry } from '../../../engine/tournament/entry';
import type { FeedEvent } from '../../../engine/tournament/feed';
import { applyFloorCommand } from '../../../engine/tournament/floor/apply';
import type { FloorCommand } from '../../../engine/tournament/floor/commands';
import { paceAt } from '../../../engine/tournament/hands/pace';
import { playAction } from '../../../engine/tournament/hands/play';
import { setConnected } from '../../../engine/tournament/hands/presence';
import { startTournament } from '../../../engine/tournament/start';
import { playersAt, type Table } from '../../../engine/tournament/tables/table';
import type { Tournament } from '../../../engine/tournament/tournament';
import { viewSummary } from '../../../engine/tournament/views/snapshots';
import { HOUR_MS } from '../../../engine/units';

/** Nobody times out unless a test shortens the clock. */
export const RULES: Rules = {
  ...rulesOf({
    settings: DEFAULTS,
    structure: STANDARD_STRUCTURES.Standard,
    plan: { kind: 'standard' },
    guaranteeCents: 0,
  }),
  seatsPerTable: 9,
  startingStack: 10_000,
  buyInCents: 1000,
  feeCents: 100,
  allowChops: true,
  lateRegistrationMs: 0,
  actionMs: 10 * HOUR_MS,
  timeBankMs: 30_000,
  disconnectMs: 120_000,
  hourlyBreakMinute: null,
  removeNoShows: false,
};

export const FLOOR = { playerId: 'the floor', name: 'Floor', bot: false };

const DRY_BOARD = parseCards('2c3d4h7s8c');
const PAIRS_BEST_FIRST = ['AsAh', 'KsKh', 'QsQh', 'JsJh', 'TsTh', '9s9h'].map(parseCards);

/** An event among people who do only what the test says. Nothing is dealt until `begin`. */
export class TestEvent {
  readonly t: Tournament;
  wallMs = 0;
  private entered = 0;

  constructor(players: number, rules: Partial<Rules> = {}, seed = 1) {
    const random = seededRandom(seed);
    const dealer = { random, deck: randomDecks(random), pace: paceAt(1) };
    const entrants = Array.from({ length: players }, () => this.entrant());
    this.t = startTournament({ ...RULES, ...rules }, entrants, dealer, this.wallMs);
  }

  entrant(playerId = `P${this.entered + 1}`): Entrant {
    const order = ++this.entered;
    return { id: `entry ${order}`, order, playerId, name: playerId, bot: false };
  }

  /** Everybody but the absent comes to their seat, and the first hands are dealt. */
  begin(absent: Entry[] = []): this {
    for (const entry of this.t.entries) this.connect(entry, !absent.includes(entry));
    this.work();
    while (this.t.progress.pause) this.wait(TICK_MS);
    return this;
  }

  connect({ playerId }: Entry, connected = true): void {
    setConnected(this.t, playerId, connected);
  }

  work(unseated: Entrant[] = []): void {
    runJobs(this.t, this.wallMs, unseated);
  }

  wait(ms: number): void {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.wallMs += Math.min(left, TICK_MS);
      advance(this.t, Math.min(left, TICK_MS));
      this.work();
    }
  }

  floor(command: FloorCommand) {
    return applyFloorCommand(this.t, FLOOR, command);
  }

  get summary() {
    return viewSummary(this.t);
  }

  get tables(): Table[] {
    return [...this.t.tables.open.values()];
  }

  get sizes(): number[] {
    return this.tables.map((table) => table.size);
  }

  /** In seat order. */
  at(table: number): Entry[] {
    return playersAt(this.t.tables.open.get(table));
  }

  openHand(table: number) {
    return this.t.tables.open.get(table)?.openHand ?? null;
  }

  toAct(table: number): Entry {
    return this.at(table).find(({ seat }) => seat === this.openHand(table).turn.legal.seat);
  }

  act(table: number, action: Action) {
    const { number: hand, turn } = this.openHand(table);
    return playAction(this.t, this.toAct(table).playerId, { hand, turn: turn.number, action });
  }

  /**
   * Plays out the table's hand, or up to its wait for rebuys: those listed are all-in, each beating
   * the next, and the rest fold.
   */
  play(table: number, allIn: Entry[] = [], cards = PAIRS_BEST_FIRST): void {
    const openHand = this.openHand(table);
    const { hand } = openHand;
    Object.assign(hand, { deck: hand.deck.toSpliced(2 * hand.players.length, 5, ...DRY_BOARD) });
    allIn.forEach(({ seat }, index) => {
      const player = hand.players.find((each) => each.seat === seat);
      Object.assign(player, { cards: cards[index] });
    });
    while (this.openHand(table) === openHand && !openHand.rebuyWait) {
      const legal = openHand.turn?.legal;
      if (!legal) this.wait(100);
      else if (!allIn.includes(this.toAct(table))) this.act(table, { type: 'fold' });
      else if (legal.raise) this.act(table, { type: 'raise', to: legal.raise.max });
      else this.act(table, { type: legal.call > 0 ? 'call' : 'check' });
    }
  }

  /** The largest stack at the table knocks out the smallest few. Gives those who are out. */
  knockOut(table: number, count = 1): Entry[] {
    const [winner, ...others] = this.at(table).sort((a, b) => b.stack - a.stack);
    const losers = others.slice(-count);
    this.play(table, [winner, ...losers]);
    return losers;
  }

  /** The feed so far, or its events of one type. */
  feed<T extends FeedEvent['type']>(type?: T) {
    const events = this.t.journal.feed.map(({ event }) => event);
    return events.filter((event) => !type || event.type === type) as Extract<
      FeedEvent,
      { type: T }
    >[];
  }

  /** What the entry is owed, by kind. */
  owed({ id }: Entrant): Record<string, number> {
    const debts = this.t.journal.debts.filter(({ entryId }) => entryId === id);
    return Object.fromEntries(debts.map(({ kind, cents }) => [kind, cents]));
  }
}

/** Before `begin`. */
export function setStacks(entries: Entry[], ...stacks: number[]): void {
  stacks.forEach((stack, index) => (entries[index].stack = stack));
}
