import { beforeAll, describe, expect, test } from 'vitest';
import { register } from '../../club/entries/register';
import { keepDemoGoing } from '../../club/demo/keep-going';
import { readStatement } from '../../db/credits/wallet';
import { listResults, readCareer } from '../../db/members/results';
import type { Page } from '../../db/paging';
import { findTournament } from '../../db/tournaments/details';
import { appendFeed, readFeed } from '../../db/tournaments/feed';
import { listTournaments, type LobbyQuery } from '../../db/tournaments/lobby';
import { listCurrentSeats, listTables } from '../../db/tournaments/seats';
import { readEntriesOf, readRanking, readStandings } from '../../db/tournaments/standings';
import { createLocalBus } from '../../live/bus';
import { LOBBY_NOTICES } from '../../live/subjects';
import { inHours, ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

/** Every row, read two at a time. */
async function paged<Row>(
  read: (request: { cursor: number | null; limit: number }) => Promise<Page<Row>>,
) {
  const rows: Row[] = [];
  let cursor: number | null = null;
  do {
    const page = await read({ cursor, limit: 2 });
    rows.push(...page.rows);
    cursor = page.next;
  } while (cursor !== null);
  return rows;
}

describe('a room in mid-season', () => {
  const club = useClub();
  let [ann, bob, cat, dan, eve, live] = ['', '', '', '', '', ''];

  beforeAll(async () => {
    for (const name of ['Ann', 'Bob', 'Cat', 'Dan', 'Eve']) await club.member(name);
    const joined = await club.db
      .sql`select id from profiles where role = 'member' order by display_name`;
    [ann, bob, cat, dan, eve] = joined.map((row) => row.id);
    const enter = async (tournamentId: string, userIds: string[]) => {
      for (const userId of userIds) ok(await register(club, { tournamentId, userId }));
    };

    for (const [name, winner, loser] of [
      ['Old', ann, bob],
      ['Older 100%', bob, ann],
    ].reverse()) {
      const id = await club.event({ name });
      await enter(id, [ann, bob]);
      await dealer(club.db, id).seat();
      await dealer(club.db, id).finish([loser], [winner]);
      await settleAll(club);
    }
    await club.event({ name: 'Heads-up', type: 'SNG', buyInCents: 0, feeCents: 0 });
    await club.event({ name: 'Later', startsAt: inHours(9), buyInCents: 5000 });
    await enter(await club.event({ name: 'Soon' }), [eve]);

    live = await club.event({
      name: 'Live',
      startsAt: inHours(20),
      seatsPerTable: 2,
      lateRegSeconds: 60,
      maxReEntries: 1,
    });
    await enter(live, [ann, bob, cat, dan, eve]);
    await dealer(club.db, live).seat();
    await dealer(club.db, live).bust([ann, bob], dan);
    await enter(live, [ann]);
  });

  test.each<[LobbyQuery, string[]]>([
    [{}, ['Live', 'Soon', 'Later', 'Heads-up', 'Old', 'Older 100%']],
    [{ type: 'SNG' }, ['Heads-up']],
    [{ statuses: ['running', 'completed'] }, ['Live', 'Old', 'Older 100%']],
    [{ openOnly: true, minCostCents: 1, maxCostCents: 1100 }, ['Live', 'Soon']],
    [{ search: 'OLD' }, ['Old', 'Older 100%']],
    [{ search: '%' }, ['Older 100%']],
    [{ mine: true }, ['Live', 'Soon']],
  ])('the lobby for %j', async (query, names) => {
    const rows = await paged((page) =>
      listTournaments(club.db.sql, { ...query, ...page, viewerId: eve }),
    );
    expect(rows.map((row) => row.name)).toEqual(names);
  });

  test('standings run by chips, then by a place that each later entry lowers', async () => {
    const rows = await paged((page) => readStandings(club.db.sql, live, page));
    expect(rows.map(({ name, rank, place, stack }) => [name, rank, place, stack])).toEqual([
      ['Dan', 1, null, 30_000],
      ['Cat', 2, null, 10_000],
      ['Eve', 2, null, 10_000],
      ['Ann', 2, null, 10_000],
      ['Ann', 5, 5, 0],
      ['Bob', 5, 5, 0],
    ]);
    expect(rows.some((row) => row.final)).toBe(false);
  });

  test('a search, and a look at your own entries, keep the ranks of the whole field', async () => {
    expect((await readStandings(club.db.sql, live, { search: 'bo' })).rows).toMatchObject([
      { name: 'Bob', rank: 5 },
    ]);
    expect(await readEntriesOf(club.db.sql, live, ann)).toMatchObject([
      { status: 'waiting', rank: 2 },
      { status: 'out', rank: 5 },
    ]);
    const all = (await readStandings(club.db.sql, live)).rows;
    const ranking = await readRanking(club.db.sql, live);
    for (const { playerId } of all) {
      const own = all.filter((row) => row.playerId === playerId);
      expect(await readEntriesOf(club.db.sql, live, playerId)).toEqual(own);
      expect(await readEntriesOf(club.db.sql, live, playerId, ranking)).toEqual(own);
    }
  });

  test('details have the ladder for the field so far', async () => {
    expect(await findTournament(club.db.sql, live, bob)).toMatchObject({
      mine: 'out',
      entries: 6,
      chipsInPlay: 50_000,
      ladder: { prizesCents: [3900, 2100] },
      ladderFinal: false,
    });
    expect(await findTournament(club.db.sql, 'not-an-id')).toBeNull();
  });

  test('tables and seats', async () => {
    const tables = await paged((page) => listTables(club.db.sql, live, page));
    expect(tables.map((table) => table.players.map((player) => player.name))).toEqual([
      [],
      ['Cat', 'Dan'],
      ['Eve'],
    ]);
    expect(await listCurrentSeats(club.db.sql, eve)).toMatchObject([
      { name: 'Live', table: 3, seat: 1 },
    ]);
    expect(await listCurrentSeats(club.db.sql, bob)).toEqual([]);
  });

  test('the feed is read newest first, whatever the cursor', async () => {
    for (const table of [1, 2, 3])
      await appendFeed(club.db.sql, live, { type: 'table-opened', table });
    const items = await paged((page) => readFeed(club.db.sql, live, page));
    expect(items.map((item) => item.number)).toEqual([3, 2, 1]);
    for (const cursor of [NaN, -1, 2 ** 40, 1e30]) {
      expect((await readFeed(club.db.sql, live, { cursor, limit: 1e9 })).rows).toEqual(items);
    }
  });

  test('a statement explains the balance line by line', async () => {
    const lines = await paged((page) => readStatement(club.db.sql, bob, page));
    expect(
      lines.map((line) => [line.kind, line.tournamentName, line.amountCents, line.balanceCents]),
    ).toEqual([
      ['entry', 'Live', -1100, 98_700],
      ['entry', 'Old', -1100, 99_800],
      ['prize', 'Older 100%', 2000, 100_900],
      ['entry', 'Older 100%', -1100, 98_900],
      ['starting-credits', null, 100_000, 100_000],
    ]);
  });

  test('results are the places that are final', async () => {
    expect(await paged((page) => listResults(club.db.sql, ann, page))).toMatchObject([
      { name: 'Old', place: 1, entries: 2, prizeCents: 2000 },
      { name: 'Older 100%', place: 2, prizeCents: 0 },
    ]);
    expect(await readCareer(club.db.sql, ann)).toEqual({
      events: 2,
      entries: 2,
      wins: 1,
      cashes: 1,
      spentCents: 2200,
      wonCents: 2000,
      bestPrizeCents: 2000,
    });
  });
});

describe('the demo', () => {
  const club = useClub();

  test('keeps one bot MTT, and one sit-and-go with one free seat, however many ask', async () => {
    const bus = createLocalBus(expect.fail);
    const announced: unknown[] = [];
    bus.subscribe(LOBBY_NOTICES, (notice) => announced.push(notice));
    const step = async () => {
      await Promise.all([1, 2, 3].map(() => keepDemoGoing({ ...club, bus })));
      return (await listTournaments(club.db.sql)).rows;
    };

    const [mtt, sitAndGo, ...others] = await step();
    expect(mtt).toMatchObject({ type: 'MTT', entries: 24, seatsPerTable: 6 });
    expect(sitAndGo).toMatchObject({ type: 'SNG', entries: 5, maxPlayers: 6 });
    expect([others, announced.length]).toEqual([[], 2]);

    await club.fill(sitAndGo.id, 1);
    await dealer(club.db, mtt.id).seat();
    expect((await step()).map((event) => event.entries)).toEqual([24, 6, 5]);
    await dealer(club.db, mtt.id).cancelAndRefund();
    expect((await step())[0]).toMatchObject({
      name: 'Bot Turbo',
      edition: 2,
      status: 'registering',
    });
    await club.expectSound();
  });
});
