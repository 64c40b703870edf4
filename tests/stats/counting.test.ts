import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadFigures } from '../../app/stats/load-figures.server';
import { backUp } from '../../cli/backup/back-up';
import { closeAccount } from '../../club/members/manage';
import { countSomeHands } from '../../club/stats/count';
import { starHand } from '../../club/stats/star';
import { checkFingerprint } from '../../db/fingerprint';
import { handCardsContext } from '../../db/play/seals';
import { withoutNames } from '../../db/play/write-void-hands';
import type { Sql } from '../../db/pool';
import { readStackLine, readTotals } from '../../db/stats/figures';
import { listRivals, readHeadToHead } from '../../db/stats/rivals';
import { searchOwnHands, type HandSearch } from '../../db/stats/search';
import { isCatchingUp } from '../../db/stats/uncounted';
import { packCards } from '../../engine/cards/deck';
import { readCardSearch } from '../../engine/stats/card-search';
import { countHands } from '../../jobs/count-hands';
import { watchBusyShare } from '../../jobs/scheduler/busy-share';
import { createSealer } from '../../runtime/sealing';
import { pushedDatabase, restoreTo } from '../backup/databases';
import { ok, servicesOn, TEST_SECRET, useClub } from '../db/club';
import { checkDown, play, type Played } from '../engine/hand/play';
import { tempFolder } from '../support/temp-folder';

const DRY = '2c7d9hJc3d';
/** Ann has the button, Bo the small blind and Cy the big blind. */
const STEAL = play('5000:AsKs 5000:7h2d 5000:9s4h', 'raise300 fold fold');
const SHOWDOWN = checkDown(play('5000:QsQh 5000:KdKc 5000:8s3h', 'raise400 call fold', DRY));
const FOLD = play('5000:AhKd 5000:5s5h 5000:AsAd', 'fold raise900 raise2500 fold');

describe('figures and searches', () => {
  const club = useClub();
  let people: string[], ann: string, bo: string, cy: string, friday: string, sunday: string;

  /** As a host stores it, with the id that its transaction drew. */
  async function store(id: number, { hand }: Played, tournamentId = friday, record = {}) {
    const players = hand.players.map(({ seat }) => ({
      seat,
      playerId: people[seat - 1],
      bot: false,
    }));
    const { setup, events } = hand;
    const stored = withoutNames({ format: 1, number: id, setup, events, players, ...record });
    const cards = packCards(hand.players.flatMap((player) => player.cards));
    await club.db.sql`
      insert into private.hands
        (id, tournament_id, number, table_number, user_ids, record, sealed_cards, started_at, ended_at)
      overriding system value
      values (${id}, ${tournamentId}, ${id}, 1, ${players.map(({ playerId }) => playerId)}::uuid[],
        ${JSON.stringify(stored)}::text::json, ${club.sealer.seal(cards, handCardsContext(tournamentId, id))},
        now(), now() - interval '1 day')`;
  }
  const search = (userId: string, filters: HandSearch = {}, sealer = club.sealer, most?: number) =>
    searchOwnHands(club.db.sql, sealer, userId, filters, most);
  const found = async (...args: Parameters<typeof search>) =>
    (await search(...args)).rows.map(({ id }) => id);
  const cards = (text: string) => ({ cards: readCardSearch(text).patterns });
  const tallyOf = async (userId: string) =>
    (await loadFigures(club.db.sql, userId, {})).breakdown.all;

  beforeAll(async () => {
    [ann, bo, cy] = people = await club.members(3);
    [friday, sunday] = [await club.event(), await club.event({ name: 'Sunday' })];
  });

  test('old hands are filled in, behind any that are new', async () => {
    await store(1, STEAL);
    await store(2, SHOWDOWN);
    expect(await countSomeHands(club, 1)).toBe(1);
    await store(5, FOLD, sunday);
    expect(await countSomeHands(club, 1)).toBe(1);
    expect([await found(ann), await isCatchingUp(club.db.sql)]).toEqual([[5, 1], true]);
    expect([await countSomeHands(club), await countSomeHands(club)]).toEqual([1, 0]);
    expect([await found(ann), await isCatchingUp(club.db.sql)]).toEqual([[5, 2, 1], false]);
  });

  test('a hand that commits after a later one is counted once, also by two workers', async () => {
    await store(3, STEAL);
    const counted = await Promise.all([countSomeHands(club), countSomeHands(club)]);
    expect(counted.sort()).toEqual([0, 1]);
    expect(await tallyOf(ann)).toMatchObject({
      hands: 4,
      vpip: 3,
      pfr: 3,
      chipsWon: -100,
      showdowns: 1,
    });
    expect(await tallyOf(cy)).toMatchObject({
      hands: 4,
      vpip: 1,
      threeBets: 1,
      threeBetChances: 4,
    });
  });

  test('a damaged record holds nothing up, and an id that never came is given up after an hour', async () => {
    const { sql } = club.db;
    const ranges = async () =>
      (await sql`select first_id from private.uncounted_hands order by 1`).map(
        (row) => row.firstId,
      );
    expect(await ranges()).toEqual([0, 4, 6]);
    await sql`update private.uncounted_hands set found_at = now() - interval '61 minutes'`;
    await store(6, STEAL, friday, { setup: null });
    expect(await countSomeHands(club)).toBe(1);
    expect([await ranges(), (await tallyOf(ann)).hands]).toEqual([[7], 4]);
  });

  test('each filter keeps the right hands', async () => {
    expect(await found(ann, { tournamentId: sunday })).toEqual([5]);
    expect(await found(ann, { position: 'button', result: 'won' })).toEqual([3, 1]);
    expect(await found(ann, { position: 'big_blind' })).toEqual([]);
    expect(await found(ann, { result: 'lost' })).toEqual([2]);
    expect(await found(bo, { result: 'showdown' })).toEqual([2]);
    expect(await found(bo, { result: 'played' })).toEqual([5, 2]);
    expect(await found(ann, { minPot: 900 })).toEqual([5, 2]);
    expect(await found(bo, { opponentId: cy })).toEqual([5]);
    expect(await found(club.adminId)).toEqual([]);
  });

  test('the biggest pots are those that I was in, and their pages join up', async () => {
    const first = await search(ann, { order: 'pot', limit: 2 });
    expect(first.rows.map(({ id, pot }) => [id, pot])).toEqual([
      [2, 900],
      [3, 250],
    ]);
    expect(await found(ann, { order: 'pot', cursor: first.next })).toEqual([1]);
  });

  test('a search by cards finds only my own, and needs the room’s secret', async () => {
    expect(await found(ann, cards('AK'))).toEqual([5, 3, 1]);
    expect(await found(ann, cards('AKo, QQ'))).toEqual([5, 2]);
    expect([await found(ann, cards('AA')), await found(cy, cards('AA'))]).toEqual([[], [5]]);
    expect(await found(ann, cards('AK'), createSealer('another'))).toEqual([]);
    const [{ hand }] = (await search(ann, { tournamentId: sunday })).rows;
    expect(hand.cards).toEqual([null, null, ['Ah', 'Kd']]);
  });

  test('a long search by cards stops, and the next page goes on from there', async () => {
    const first = await search(ann, cards('QQ'), club.sealer, 2);
    expect(first).toEqual({ rows: [], next: 3 });
    expect(await found(ann, { ...cards('QQ'), cursor: first.next }, club.sealer, 2)).toEqual([2]);
  });

  test('hands that differ only in hidden cards are stored alike', async () => {
    await store(7, play('5000:6c2s 5000:AhAd 5000:KhKd', 'raise300 fold fold'));
    await countSomeHands(club);
    const rowsOf = (id: number) => club.db.sql`
      select to_jsonb(p) - 'hand_id' - 'number' as row from private.player_hands p
      where hand_id = ${id} order by user_id`;
    expect([...(await rowsOf(7))]).toEqual([...(await rowsOf(1))]);
  });

  test('a star is its member’s own, and only for a hand of theirs', async () => {
    for (const id of [2, 2, 5]) ok(await starHand(club, ann, { id }, true));
    ok(await starHand(club, ann, { id: 5 }, false));
    expect([await found(ann, { starred: true }), await found(bo, { starred: true })]).toEqual([
      [2],
      [],
    ]);
    expect((await starHand(club, club.adminId, { id: 2 }, true)).refusal).toBe('not-your-hand');
    expect((await starHand(club, ann, { id: 99 }, true)).refusal).toBe('no-such-hand');
  });

  test('a stack follows its event, and a record is the mirror of the other’s', async () => {
    const { sql } = club.db;
    const line = await readStackLine(sql, { tournamentId: friday, playerId: ann });
    expect(line.map(({ number, stack }) => `${number}:${stack}`)).toEqual([
      '1:5150',
      '2:4600',
      '3:5150',
      '7:5150',
    ]);
    expect(await readHeadToHead(sql, ann, bo)).toMatchObject({
      hands: 5,
      pots: 1,
      chipsWon: -250,
      bigBlindsWon: -2.5,
    });
    expect(await readHeadToHead(sql, bo, ann)).toMatchObject({ hands: 5, pots: 1, chipsWon: 250 });
  });

  test('figures, stars and hands still to be counted survive a backup and a restore', async () => {
    await store(8, STEAL);
    await checkFingerprint(club.db.sql, club.sealer.fingerprint);
    const [file, target] = [join(await tempFolder(), 'room.backup'), await pushedDatabase()];
    await backUp(club.db, file, { sealingSecret: TEST_SECRET });
    await restoreTo(target, file, { secret: TEST_SECRET });

    const { sql } = target.db;
    const figuresIn = async (room: Sql) => [
      await loadFigures(room, ann, {}),
      await listRivals(room, ann),
      await searchOwnHands(room, club.sealer, ann, cards('AK')),
      await searchOwnHands(room, club.sealer, ann, { starred: true }),
    ];
    expect(await figuresIn(sql)).toEqual(await figuresIn(club.db.sql));
    const restored = servicesOn(target.db, club.sealer);
    expect([await countSomeHands(restored), await countSomeHands(restored)]).toEqual([1, 0]);
    expect((await loadFigures(sql, ann, {})).breakdown.all.hands).toBe(6);
  });

  test('closing an account erases its figures and stars, and a hand counted later brings none back', async () => {
    const { sql } = club.db;
    ok(await closeAccount(club, ann));
    await countSomeHands(club);
    expect([
      await readTotals(sql, ann),
      await found(ann),
      (await listRivals(sql, ann)).rows,
    ]).toEqual([[], [], []]);
    expect(await sql`select from private.starred_hands`).toHaveLength(0);
    expect((await listRivals(sql, bo)).rows).toMatchObject([{ opponentId: cy, hands: 6 }]);
  });

  test('a process that is nearly always busy counts ten hands a tick, and catches up afterwards', async () => {
    for (let id = 101; id <= 125; id++) await store(id, STEAL);
    const before = (await tallyOf(bo)).hands;
    const busyShare = watchBusyShare();
    for (const until = performance.now() + 20; performance.now() < until;);
    await countHands(club, busyShare());
    expect((await tallyOf(bo)).hands - before).toBe(10);
    await countHands(club, 0.5);
    expect((await tallyOf(bo)).hands - before).toBe(25);
  });
});
