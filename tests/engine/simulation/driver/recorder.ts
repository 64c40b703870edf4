import type { Random } from '../../../../engine/cards/random';
import { handLine } from '../../../../engine/shuffle/lines';
import type { Entrant } from '../../../../engine/tournament/entry';
import type { Journal } from '../../../../engine/tournament/journal';
import { restoreTournament } from '../../../../engine/tournament/stored';
import type { Table } from '../../../../engine/tournament/tables/table';
import { takeJournal, type Tournament } from '../../../../engine/tournament/tournament';
import { followTable, withOwnHand } from '../../../../engine/tournament/views/follow-table';
import * as views from '../../../../engine/tournament/views/snapshots';
import type { TableView } from '../../../../engine/tournament/views/table-view';
import type { DocSeed } from '../../../shuffle/from-the-doc';
import type { Happening, Line, Step } from '../trace';
import { Store } from './store';

const STEPS_PER_VIEW = 20;

/** The start cannot be tapped, so its lines are sorted. A satellite may also end as it starts. */
const START_ORDER = {
  'sat-down': 0,
  'stood-up': 2,
  'table-closed': 3,
  'rebuys-closed': 4,
  finished: 5,
};

/** Stands where a host does: runs each step, stores its changes, and writes down what was told. */
export class Recorder {
  readonly lines: Line[] = [];
  private readonly store = new Store();
  /** What a spectator of each table has made of its events. */
  private readonly followed = new Map<number, TableView>();
  private keepsRecord = false;

  constructor(
    public t: Tournament,
    entrants: Entrant[],
    private readonly random: Random,
  ) {
    this.note({ kind: 'step', step: { type: 'start' }, entrants, refused: false });
    const told = [...t.journal.tableEvents].flatMap(([{ number }, events]) =>
      events.map((event): Happening => ({ kind: 'table', table: number, event })),
    );
    const feed = t.journal.feed.map((item): Happening => ({ kind: 'feed', ...item }));
    const rank = ({ event }) => START_ORDER[event.type] ?? 1;
    for (const each of [...told, ...feed].sort((a, b) => rank(a) - rank(b))) this.note(each);
    this.settle();
  }

  note(happening: Happening): Line {
    const { now, levelClock, pause, break: due } = this.t.progress;
    const line = { ...happening, at: { now, levelClock, paused: !!pause, onBreak: !!due } };
    this.lines.push(line);
    return line;
  }

  keepRecord(seed: DocSeed): void {
    this.keepsRecord = true;
    this.note({ kind: 'shuffle', seed });
  }

  /** Gives the refusal, if there is one. */
  run(step: Step, call: (t: Tournament) => unknown, entrants: Entrant[] = []): unknown {
    const line = this.note({ kind: 'step', step, entrants, refused: false });
    this.tap(this.t.journal);
    const refusal = call(this.t);
    Object.assign(line, refusal ? { refused: true, entrants: [] } : {});
    this.settle();
    return refusal;
  }

  /** Forgets the tournament and loads it from the store. */
  crash(): void {
    const before = stateOf(this.t);
    this.t = restoreTournament(this.t.rules, this.store.load(), this.t.dealer);
    this.note({ kind: 'restored', before, after: stateOf(this.t) });
    this.noteStore(false);
    for (const table of this.t.tables.open.values()) {
      this.followed.set(table.number, views.viewTable(this.t, table, null));
    }
  }

  noteStore(final: boolean): void {
    const { entries, ladder } = this.store.load();
    this.note({ kind: 'stored', entries, prizesCents: ladder?.prizesCents ?? null, final });
  }

  /** A journal keeps each table's events apart, and the checkers need them in one order. */
  private tap(journal: Journal): void {
    const tapped = <T>(list: T[], heard: (item: T) => void): T[] =>
      Object.assign(list, {
        push: (item: T) => (heard(item), Array.prototype.push.call(list, item)),
      });
    tapped(journal.feed, (item) => this.note({ kind: 'feed', ...item }));
    journal.tableEvents.set = (table, events) => {
      const heard = (event) => this.note({ kind: 'table', table: table.number, event });
      events.forEach(heard);
      return Map.prototype.set.call(journal.tableEvents, table, tapped(events, heard));
    };
  }

  private settle(): void {
    const journal = takeJournal(this.t);
    this.store.commit(this.t, journal);
    for (const debt of journal.debts) this.note({ kind: 'debt', debt });
    for (const hand of this.keepsRecord ? [...journal.hands, ...journal.voided] : []) {
      const isVoid = journal.voided.includes(hand);
      this.note({ kind: 'recorded', hand: handLine(hand.record, hand.holeCards, isVoid) });
    }
    this.note({ kind: 'settled' });
    for (const [table, events] of journal.tableEvents) {
      const view = this.followed.get(table.number) ?? emptyView(table);
      this.followed.set(table.number, events.reduce(followTable, view));
      if (this.random.below(STEPS_PER_VIEW) === 0) this.noteView(table);
    }
  }

  /** As a spectator, somebody at this table, or somebody from elsewhere in the event. */
  private noteView(table: Table): void {
    const crowd = [[null], table.seats, table.seats, this.t.entries][this.random.below(4)];
    const viewer = crowd[this.random.below(crowd.length)]?.playerId ?? null;
    const seated = table.seats.find((entry) => entry?.playerId === viewer);
    const own = seated ? views.viewOwnHand(table, seated) : null;
    const followed = this.followed.get(table.number);
    this.note({
      kind: 'view',
      viewer,
      snapshot: copyOf(views.viewTable(this.t, table, viewer)),
      followed: copyOf(own ? withOwnHand(followed, own) : followed),
    });
  }
}

function emptyView({ number, seats }: Table): TableView {
  const nothing = { closed: false, occupants: [], hand: null, turn: null, own: null };
  return { number, seatCount: seats.length, ...nothing };
}

function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Everything that must come through a crash. Connections and running clocks do not. */
function stateOf(t: Tournament): unknown {
  const ids = (entries: Entrant[]) => entries.map((entry) => entry.id).sort();
  return copyOf({
    summary: views.viewSummary(t),
    ladder: t.ladder,
    willing: [...t.willing].sort(),
    current: [...t.byPlayer.values()].map(({ id }) => id).sort(),
    qualified: ids([...t.qualified.values()]),
    entries: t.entries.toSorted((a, b) => a.order - b.order),
    unranked: ids(t.unranked),
    unpaid: ids(t.unpaid),
    tables: [...t.tables.open.values()]
      .sort((a, b) => a.number - b.number)
      .map(({ number, seats, positions, openHand }) => ({
        number,
        seats: seats.map((entry) => entry?.id),
        positions,
        openHand: openHand && {
          number: openHand.number,
          hand: openHand.hand,
          turn: openHand.turn?.legal,
        },
      })),
  });
}
