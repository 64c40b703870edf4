import { describe, expect, test } from 'vitest';
import type { Rules } from '../../../engine/event/rules';
import type { DealMethod } from '../../../engine/prizes/deal';
import { takeDealCommand } from '../../../engine/tournament/deals/commands';
import type { Entry } from '../../../engine/tournament/entry';
import { sitOut } from '../../../engine/tournament/hands/presence';
import { takeJournal } from '../../../engine/tournament/tournament';
import type { TalksView } from '../../../engine/tournament/views/deal-view';
import { viewSeat, viewTable } from '../../../engine/tournament/views/snapshots';
import { MINUTE_MS } from '../../../engine/units';
import { setStacks, TestEvent } from './test-event';

/** 50, 30 and 20 credits. */
const PRIZES: Partial<Rules> = {
  buyInCents: 0,
  guaranteeCents: 10_000,
  prizes: { kind: 'percentages', basisPoints: [5000, 3000, 2000] },
};

class FinalTable extends TestEvent {
  readonly players: Entry[];

  constructor(stacks = [5000, 3000, 2000], rules: Partial<Rules> = {}) {
    super(stacks.length, { ...PRIZES, ...rules });
    this.players = [...this.t.entries];
    setStacks(this.players, ...stacks);
    this.work();
  }

  get talks(): TalksView {
    return this.summary.chop as TalksView;
  }

  send({ playerId }: Entry, type: string, fields = {}) {
    const { round, offer } = this.talks ?? {};
    return takeDealCommand(this.t, playerId, {
      type: `chop-${type}`,
      round,
      offer,
      ...fields,
    } as never);
  }

  ask(players = this.players): this {
    for (const player of players) expect(this.send(player, 'ask', { wanted: true })).toBeNull();
    return this;
  }

  /** Talks before the first hand, on the stacks as given. */
  open(): this {
    return this.ask(this.players.filter(({ bot }) => !bot)).begin();
  }

  propose(method: DealMethod, playForCents = 0) {
    return this.send(this.players[0], 'propose', { method, playForCents });
  }

  accept(players = this.players): this {
    for (const player of players) expect(this.send(player, 'accept')).toBeNull();
    return this;
  }

  agree(method: DealMethod, playForCents = 0): this {
    expect(this.open().propose(method, playForCents)).toBeNull();
    return this.accept();
  }

  /** Each player's place and what they are owed. */
  results() {
    this.work();
    return this.players.map((player) => [player.place, this.owed(player).prize ?? 0]);
  }
}

describe('asking', () => {
  test('play stops only when all have asked, and not before the hand is over', () => {
    const table = new FinalTable().begin();
    const [a, b, c] = table.players;
    table.ask([a, b]).play(0);
    expect([table.talks.stage, table.openHand(0).number]).toEqual(['asked', 2]);
    table.ask([c]);
    expect([table.talks.stage, table.openHand(0).number]).toEqual(['due', 2]);
    table.play(0);
    expect([table.talks.stage, table.openHand(0)]).toEqual(['talks', null]);
    expect(table.talks.shares.map(({ stack }) => stack)).toEqual([a.stack, b.stack, c.stack]);
  });

  test('a request can be taken back until the talks open', () => {
    const table = new FinalTable().begin().ask();
    table.send(table.players[1], 'ask', { wanted: false });
    table.play(0);
    expect([table.talks.stage, table.openHand(0).number]).toEqual(['asked', 2]);
  });

  test('requests lapse when a player goes out, unless everybody had asked', () => {
    const some = new FinalTable().begin();
    some.ask(some.players.slice(0, 2)).knockOut(0);
    expect(some.talks).toEqual({ stage: 'open', round: 2 });

    const all = new FinalTable().begin().ask();
    // The leader also takes a blind of 50.
    all.knockOut(0);
    expect(all.talks.shares.map(({ cents }) => cents)).toEqual([4410, 3590]);
    all.accept(all.players.slice(0, 2));
    expect(all.results()).toEqual([
      [1, 4410],
      [2, 3590],
      [3, 2000],
    ]);
  });

  test.each([
    ['where deals are not allowed', { allowChops: false }],
    ['while registration is open', { lateRegistrationMs: MINUTE_MS }],
    ['before the final table', { seatsPerTable: 2 }],
    ['with no prizes', { guaranteeCents: 0 }],
  ])('is refused %s', (_, rules) => {
    const table = new FinalTable([9000, 8000, 7000, 6000, 5000], rules).begin();
    expect(table.summary.chop).toBeNull();
    expect(table.send(table.players[0], 'ask', { round: 1, wanted: true })).toBe('chop-not-open');
  });

  test('a player who is away holds up a deal, and one who merely sits out can make it', () => {
    const table = new FinalTable();
    const [a, b, away] = table.players;
    table.ask([a, b]).begin([away]);
    sitOut(table.t, away.playerId);
    table.play(0);
    expect(table.talks.stage).toBe('asked');
    table.ask([away]).play(0);
    expect(table.accept().summary.state).toBe('finished');
  });
});

describe('the talks', () => {
  test('stop the level clock, and after two minutes play goes on', () => {
    const table = new FinalTable().open();
    table.accept(table.players.slice(1)).wait(2 * MINUTE_MS - 1000);
    expect([table.talks.stage, table.summary.levelRemainingMs]).toEqual(['talks', 10 * MINUTE_MS]);
    table.wait(1000);
    expect([table.talks, table.openHand(0).number]).toEqual([{ stage: 'open', round: 2 }, 1]);
    table.wait(1000);
    expect(table.summary.levelRemainingMs).toBe(10 * MINUTE_MS - 1000);
  });

  test('last five minutes at most, however many offers are made', () => {
    const table = new FinalTable().open();
    for (let minute = 1; minute <= 5; minute++) {
      expect(table.propose('icm', minute)).toBeNull();
      table.wait(MINUTE_MS);
    }
    expect(table.talks.stage).toBe('open');
  });

  test('end at one refusal, after which nothing sent late counts', () => {
    const table = new FinalTable().open();
    const [a, b, c] = table.players;
    table.accept([a, b]).send(b, 'refuse');
    expect(table.openHand(0).number).toBe(1);
    expect(table.send(c, 'accept', { round: 1, offer: 1 })).toBe('chop-moved-on');
    expect(table.send(c, 'ask', { round: 1, wanted: true })).toBe('chop-moved-on');
    expect(table.players.map((player) => viewSeat(table.t, player).willing)).not.toContain(true);
  });

  test('new terms need everybody’s consent again', () => {
    const table = new FinalTable().open();
    const [a, b, c] = table.players;
    table.accept([a, b]).propose('equal');
    expect(table.send(c, 'accept', { offer: 1 })).toBe('chop-moved-on');
    expect(table.accept([c, a]).talks).toMatchObject({ stage: 'talks', offer: 2 });
    expect(table.accept([b]).summary.state).toBe('finished');
  });

  test('no more than first prize less second may be left to play for', () => {
    const table = new FinalTable().open();
    for (const cents of [2001, -1, 0.5])
      expect(table.propose('icm', cents)).toBe('chop-sum-out-of-range');
    expect(table.propose('icm', 2000)).toBeNull();
  });

  test('stand still while the floor has paused play', () => {
    const table = new FinalTable().open();
    table.floor({ type: 'pause' });
    table.wait(10 * MINUTE_MS);
    expect(table.send(table.players[0], 'accept')).toBe('paused');
    table.floor({ type: 'resume' });
    expect(table.accept().summary.state).toBe('finished');
  });

  test('end when a player is disqualified', () => {
    const table = new FinalTable().open();
    const [a, b, cheat] = table.players;
    table.accept([a, b]).floor({ type: 'disqualify', playerId: cheat.playerId });
    expect([table.talks.stage, table.openHand(0).number]).toEqual(['open', 1]);
    expect(table.send(cheat, 'ask', { wanted: true })).toBe('not-seated');
  });

  test('count for nothing in an event that is cancelled', () => {
    const table = new FinalTable().open();
    table.propose('equal');
    table.accept(table.players.slice(1)).floor({ type: 'cancel', refund: false });
    expect(table.results()).toEqual([
      [1, 4000],
      [2, 3200],
      [3, 2800],
    ]);
    expect(table.summary.chop).toBeNull();
  });

  test('house bots go along with ICM, and with nothing else', () => {
    const table = new FinalTable();
    const [person, ...bots] = table.players;
    for (const bot of bots) bot.bot = true;
    expect(table.open().propose('equal')).toBe('chop-icm-only');
    expect(table.accept([person]).results()).toEqual([
      [1, 3839],
      [2, 3275],
      [3, 2886],
    ]);
  });
});

describe('a deal', () => {
  test.each([
    ['icm', [3839, 3275, 2886]],
    ['chips', [4000, 3200, 2800]],
    ['equal', [3334, 3333, 3333]],
  ] as const)('by %s ends the event, with places by chips', (method, cents) => {
    const table = new FinalTable().agree(method);
    expect(table.results()).toEqual(cents.map((share, index) => [index + 1, share]));
    expect(table.feed('finished')).toMatchObject([{ winners: [{ name: 'P1' }], seats: 0 }]);
  });

  test('pays players whom the ladder would not, and equal stacks tie', () => {
    const table = new FinalTable([3000, 3000, 3000, 1000]).agree('equal');
    expect(table.results()).toEqual([
      [1, 2500],
      [1, 2500],
      [1, 2500],
      [4, 2500],
    ]);
  });

  test('with a sum left is played out, and the winner gets it on top', () => {
    const table = new FinalTable().agree('icm', 1000);
    const [a, b, c] = table.players;
    expect(table.summary.prizesLeftCents).toEqual([1000, 0, 0]);
    expect(table.send(a, 'ask', { round: 2, wanted: true })).toBe('chop-not-open');
    table.play(0, [c, a, b]);
    table.play(0, [c, a]);
    expect(table.results()).toEqual([
      [2, 3339],
      [3, 2975],
      [1, 3686],
    ]);
  });

  test('players who tie afterwards each keep their own share', () => {
    const table = new FinalTable([6000, 2000, 2000]).agree('equal', 1999);
    table.play(0, table.players);
    expect(table.results()).toEqual([
      [1, 2667 + 1999],
      [2, 2667],
      [2, 2667],
    ]);
  });

  test('a player who is disqualified afterwards keeps their share', () => {
    const table = new FinalTable().agree('chips', 2000);
    const [cheat] = table.players;
    table.floor({ type: 'disqualify', playerId: cheat.playerId });
    table.play(0, table.players.slice(1));
    expect(table.results()).toEqual([
      [3, 3000],
      [1, 4600],
      [2, 2400],
    ]);
  });

  test('stands if the event is cancelled, and the sum left goes by chips', () => {
    const table = new FinalTable().agree('equal', 1000);
    expect(table.floor({ type: 'cancel', refund: true })).toBe('prizes-already-paid');
    table.floor({ type: 'cancel', refund: false });
    expect(table.results()).toEqual([
      [1, 3500],
      [2, 3300],
      [3, 3200],
    ]);
  });

  test('in a satellite pays credits for the seats, and leaves nothing to play for', () => {
    const table = new FinalTable([5000, 3000, 2000], {
      prizes: { kind: 'seats', seatCostCents: 7000 },
    }).open();
    expect(table.propose('icm', 1)).toBe('chop-sum-out-of-range');
    expect(table.accept().results()).toEqual([
      [1, 4518],
      [2, 3225],
      [3, 2257],
    ]);
    expect(table.players.filter(({ seatWon }) => seatWon)).toEqual([]);
  });
});

test('an onlooker, and a player who did the same, see the same whoever accepted and refused', () => {
  function seenByFirst(accepting: number[], refusing: number | 'nobody'): unknown[] {
    const table = new FinalTable([5000, 4000, 3000, 2000]).open();
    const { t, players } = table;
    const seen: unknown[] = [];
    const look = () => {
      const { feed, milestone, seats, entries, tableEvents } = takeJournal(t);
      const told =
        feed.length + entries.size + tableEvents.size > 0 || milestone || seats.has(players[0]);
      if (!told) return;
      const view = viewTable(t, table.tables[0], players[0].playerId);
      const all = [table.summary, feed, view, viewSeat(t, players[0]), t.progress, t.entries];
      seen.push(structuredClone(all));
    };
    look();
    for (const index of [0, ...accepting]) {
      table.accept([players[index]]);
      look();
    }
    if (refusing === 'nobody') table.wait(2 * MINUTE_MS);
    else table.send(players[refusing], 'refuse');
    look();
    return seen;
  }

  const refused = seenByFirst([], 1);
  expect(refused).toHaveLength(3);
  expect(seenByFirst([1, 2], 3)).toEqual(refused);
  expect(seenByFirst([3], 2)).toEqual(refused);
  expect(seenByFirst([1, 3], 'nobody')).toEqual(seenByFirst([], 'nobody'));
});
