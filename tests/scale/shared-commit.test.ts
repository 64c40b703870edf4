import { describe, expect } from 'vitest';
import { advance } from '../../engine/tournament/clock/time';
import { playAction } from '../../engine/tournament/hands/play';
import { entryAt } from '../../engine/tournament/tables/table';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { startTournaments } from '../../jobs/start-tournaments';
import { roomTest, type CardRoom } from '../play/card-room';
import { gather, nextTurn } from '../play/player';
import { lacks } from '../support/programs';

function foldAround(t) {
  const table = t.tables.open.get(0);
  while (table.openHand.turn) {
    const { number, legal } = table.openHand.turn;
    const command = { hand: table.openHand.number, turn: number, action: { type: 'fold' } };
    expect(playAction(t, entryAt(table, legal.seat).playerId, command)).toBeNull();
  }
  advance(t, 10);
  return 'stored';
}

/** Three events on one worker, each waiting for its first action. */
async function threeTables(room: CardRoom) {
  const events = [await gather(room, 3), await gather(room, 3), await gather(room, 3)];
  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  await expect.poll(() => hosts.all().map(({ t }) => t.connected.size)).toEqual([3, 3, 3]);
  advanceBlinds(hosts);
  const toAct = await Promise.all(events.map(async ({ players }) => (await nextTurn(players))[0]));
  const ids = events.map(({ id }) => id);
  const byId = new Map(hosts.all().map((host) => [host.lease.tournamentId, host]));
  // With their clocks just stored, none has a commit in flight that would keep it out of a group.
  for (const host of hosts.all()) host.beat();
  await Promise.all(hosts.all().map((host) => host.request(() => true)));

  async function storedSteps() {
    const rows = await room.db.sql`select tournament_id, steps from private.open_hands`;
    return ids.map((id) => rows.find((row) => row.tournamentId === id).steps);
  }
  /** The second event's answer may never come. */
  async function allRaise() {
    const answers = toAct.map((one, index) =>
      one.send(one.command({ type: 'raise', to: 200 + index })),
    );
    expect([await answers[0], await answers[2]]).toEqual([null, null]);
    await expect.poll(() => hosts.all()).toHaveLength(2);
  }

  /** Every table folds to its big blind in one turn of the event loop. Gives each host's answer. */
  function allFinishHands() {
    return ids.map((id) => byId.get(id).request(foldAround));
  }
  async function storedHands() {
    const rows = await room.db.sql`select tournament_id from private.hands`;
    return ids.map((id) => rows.filter((row) => row.tournamentId === id).length);
  }
  return { ids, hosts, storedSteps, allRaise, allFinishHands, storedHands };
}

roomTest(
  'in a shared commit, an event whose lease has passed alone writes nothing',
  async (room) => {
    const { ids, storedSteps, allRaise } = await threeTables(room);
    await room.db.sql`update private.leases set epoch = epoch + 1 where tournament_id = ${ids[1]}`;
    await allRaise();
    expect(await storedSteps()).toEqual([[200], [], [202]]);
  },
);

roomTest(
  'a row that cannot be stored stops its own event, and not those beside it',
  async (room) => {
    const { storedSteps, allRaise } = await threeTables(room);
    await room.db.sql`alter table private.open_hands add check (steps::text <> '[201]')`;
    await allRaise();
    expect(await storedSteps()).toEqual([[200], [], [202]]);
    expect(room.logged.map(({ msg }) => msg)).toEqual(['An error has paused a tournament']);
  },
);

describe('hands that end together', () => {
  roomTest('are stored in one transaction, each under its own event', async (room) => {
    const { ids, allFinishHands, storedHands } = await threeTables(room);
    expect(await Promise.all(allFinishHands())).toEqual(['stored', 'stored', 'stored']);
    expect(await storedHands()).toEqual([1, 1, 1]);
    expect(await room.db.sql`select distinct xmin::text from private.hands`).toHaveLength(1);

    const seats = await room.db.sql`
      select r.tournament_id, array_agg(current_stack::integer order by current_stack) as stacks,
        bool_and(t.tournament_id = r.tournament_id) as at_own_table, max(hands_played) as hands
      from tournament_registrations r
      join tournament_tables t on t.id = r.table_id
      join tournament_progress p on p.tournament_id = r.tournament_id
      group by 1 order by 1`;
    const stacks = [9975, 10_000, 10_025];
    expect(seats).toEqual(
      ids.toSorted().map((tournamentId) => ({ tournamentId, stacks, atOwnTable: true, hands: 1 })),
    );
  });

  roomTest('go on without the one whose lease has passed', async (room) => {
    const { ids, allFinishHands, storedHands } = await threeTables(room);
    await room.db.sql`update private.leases set epoch = epoch + 1 where tournament_id = ${ids[1]}`;
    expect(await Promise.all(allFinishHands())).toEqual(['stored', null, 'stored']);
    expect(await storedHands()).toEqual([1, 0, 1]);
  });

  roomTest('go on without the one that cannot be stored', async (room) => {
    const { ids, allFinishHands, storedHands } = await threeTables(room);
    await room.db.sql.unsafe(`alter table private.hands add check (tournament_id <> '${ids[1]}')`);
    expect(await Promise.all(allFinishHands())).toEqual(['stored', null, 'stored']);
    expect(await storedHands()).toEqual([1, 0, 1]);
    expect(room.logged.map(({ msg }) => msg)).toEqual(['An error has paused a tournament']);
  });

  describe.skipIf(lacks('postgres', 'the tests of row locks'))('with a row locked', () => {
    roomTest('do not wait for it, and its own event is stored once it is free', async (room) => {
      const { ids, allFinishHands, storedHands } = await threeTables(room);
      let answers;
      await room.db.transaction(async (tx) => {
        await tx`select from tournament_entries where tournament_id = ${ids[1]} for no key update`;
        answers = allFinishHands();
        expect([await answers[0], await answers[2]]).toEqual(['stored', 'stored']);
        expect(await storedHands()).toEqual([1, 0, 1]);
      });
      expect(await answers[1]).toBe('stored');
      expect(await storedHands()).toEqual([1, 1, 1]);
    });
  });
});

roomTest(
  'a player’s rank by chips comes with their cards, and ties share the best',
  async (room) => {
    const { players } = await gather(room, 3);
    room.startWorkers();
    for (let folds = 0; folds < 2; folds++) {
      const [toAct] = await nextTurn(players);
      expect(players.map((player) => player.table().own.rank)).toEqual([1, 1, 1]);
      await toAct.send(toAct.command({ type: 'fold' }));
    }
    await expect.poll(() => players.map((player) => player.table().own?.hand)).toEqual([2, 2, 2]);
    const ranks = players.map((player) => {
      const { own, occupants } = player.table();
      return [own.rank, occupants.find(({ seat }) => seat === own.seat).stack];
    });
    expect(ranks.sort()).toEqual([
      [1, 10_025],
      [2, 10_000],
      [3, 9975],
    ]);
  },
);
