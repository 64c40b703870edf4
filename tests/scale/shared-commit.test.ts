import { expect } from 'vitest';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { startTournaments } from '../../jobs/start-tournaments';
import { roomTest, type CardRoom } from '../play/card-room';
import { gather, nextTurn } from '../play/player';

/** Three events on one worker, each waiting for its first action. */
async function threeTables(room: CardRoom) {
  const events = [await gather(room, 3), await gather(room, 3), await gather(room, 3)];
  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  await expect.poll(() => hosts.all().map(({ t }) => t.connected.size)).toEqual([3, 3, 3]);
  advanceBlinds(hosts);
  const toAct = await Promise.all(events.map(async ({ players }) => (await nextTurn(players))[0]));
  const ids = events.map(({ id }) => id);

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
  return { ids, hosts, storedSteps, allRaise };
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
