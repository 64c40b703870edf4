import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { csvDownload } from '../../app/http/csv.server';
import { leaderboardRows } from '../../app/seasons/export.server';
import { addBots } from '../../club/entries/add-bots';
import { register } from '../../club/entries/register';
import { listAdminActs } from '../../club/log/read';
import { closeAccount } from '../../club/members/manage';
import { chooseEvent } from '../../club/seasons/points';
import { createSeason, deleteSeason } from '../../club/seasons/save';
import { listSeasonResults } from '../../db/seasons/breakdown';
import { listSeasonEvents, listSeasonMarks } from '../../db/seasons/events';
import { countPlayers, listSeasonPlaces, readLeaderboard } from '../../db/seasons/leaderboard';
import { updateClub } from '../../db/settings/club';
import { ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from './league';

const { club, season } = useLeague();
const lastAct = async () => (await listAdminActs(club.db.sql)).rows[0].text;

test('the best results add up, and the rest are shown as not counted', async () => {
  const s = await season({ bestOf: 2 });
  const [ann, bob, cyd] = await club.members(3);
  await s.play([ann, bob, cyd], {}, '02-01T20:00Z');
  await s.play([bob, cyd, ann], {}, '03-01T20:00Z');
  await s.play([ann, cyd, bob], {}, '04-01T20:00Z');
  expect(await s.board()).toEqual([
    [1, ann, 6],
    [2, bob, 5],
    [3, cyd, 4],
  ]);
  const results = await listSeasonResults(club.db.sql, await s.read(), ann);
  expect(results.map(({ place, counted }) => [place, counted])).toEqual([
    [1, true],
    [3, false],
    [1, true],
  ]);

  ok(await s.edit({ bestOf: null, formula: 'square-root' }));
  expect(await s.board()).toEqual([
    [1, ann, 44.64],
    [2, bob, 39.56],
    [3, cyd, 34.48],
  ]);
  expect(await lastAct()).toMatch(/^changed the points of Season/);
});

test('level points are split by wins, then by the best result, and else shared', async () => {
  const s = await season();
  const [ann, bob, cyd, dee, eve, fay] = await club.members(6);
  await s.play([ann, bob, [cyd, dee], eve]);
  for (const [player, points] of [
    [bob, 100],
    [cyd, 250],
    [dee, 250],
    [fay, 500],
  ] as const) {
    ok(await s.adjust(player, points));
  }
  const tied = [cyd, dee].sort().map((player) => [3, player, 5]);
  expect(await s.board()).toEqual([[1, ann, 5], [2, bob, 5], ...tied, [5, fay, 5], [6, eve, 1]]);
});

test('the dates are the club’s, to the minute, and events already played count', async () => {
  await updateClub(club.db.sql, { timeZone: 'America/New_York' });
  const s = await season({ eventTypes: [] });
  const [ann, bob] = await club.members(2);
  // Midnight is 05:00 UTC on 1 March, and 04:00 in summer time.
  const starts = ['03-01T04:59Z', '03-01T05:00Z', '07-01T03:59Z', '07-01T04:00Z'];
  const events = [];
  for (const at of starts) events.push(await s.play([ann, bob], {}, at));
  expect(await s.board()).toEqual([]);

  const year = (await s.read()).firstDay.slice(0, 4);
  const spring = { name: 'Spring', firstDay: `${year}-03-01`, lastDay: `${year}-06-30` };
  const { id } = ok(await createSeason(club, club.adminId, spring));
  await updateClub(club.db.sql, { timeZone: 'UTC' });
  const counted = (await listSeasonEvents(club.db.sql, id)).rows.map((event) => event.id);
  expect(counted).toEqual([events[2], events[1]]);
  expect(await listSeasonPlaces(club.db.sql, ann)).toMatchObject([
    { season: spring, standing: { place: 1, played: 2, points: 2828 } },
  ]);
});

test('kind and size decide what counts, unless an admin says otherwise', async () => {
  const s = await season({ minEntries: 3 });
  const [ann, bob, cyd] = await club.members(3);
  const small = await s.play([ann, bob]);
  await s.play([ann, bob, cyd], { type: 'SNG', maxPlayers: 3 });
  const regular = await s.play([cyd, bob, ann]);
  const coming = await s.event([ann]);
  expect(await s.board()).toEqual([
    [1, cyd, 3],
    [2, bob, 2],
    [3, ann, 1],
  ]);
  expect(await listSeasonMarks(club.db.sql, small)).toEqual([]);
  expect(await listSeasonMarks(club.db.sql, coming)).toMatchObject([{ id: s.id, needsEntries: 3 }]);

  ok(await chooseEvent(club, s.by, { tournamentId: small, counts: true }));
  ok(await chooseEvent(club, s.by, { tournamentId: regular, counts: false }));
  expect(await s.board()).toEqual([
    [1, ann, 2],
    [2, bob, 1],
  ]);
  const outside = { tournamentId: await club.event(), counts: true };
  expect(await chooseEvent(club, s.by, outside)).toMatchObject({ refusal: 'not-in-season' });
});

test('an event gives nothing while it runs, or when it is cancelled in the money', async () => {
  const s = await season();
  const [ann, bob, cyd] = await club.members(3);
  const table = dealer(club.db, await s.event([ann, bob, cyd]));
  await table.seat();
  await table.bust([cyd], ann);
  await table.close();
  await settleAll(club);
  expect(await s.board()).toEqual([]);
  await table.cancelAndPay([
    [bob, 1000],
    [ann, 2000],
  ]);
  await settleAll(club);
  expect(await s.board()).toEqual([]);
});

test('re-entries, bots and the disqualified fill the field; knockouts add to a result', async () => {
  const s = await season({ knockoutPoints: 50 });
  const [ann, bob, cyd] = await club.members(3);
  const id = await s.event([ann, bob, cyd], { lateRegSeconds: 600, maxReEntries: 1 });
  ok(await addBots(club, id, 1));
  const [{ id: bot }] = await club.db.sql`select id from profiles where is_bot`;
  const table = dealer(club.db, id);
  await table.seat();
  await table.bust([bob], ann);
  await club.db.sql`
    insert into tournament_knockouts
      (tournament_id, hand_number, victim_entry_id, victim_id, entry_id, user_id, ways)
    select ${id}, 1, v.id, v.user_id, w.id, w.user_id, 2
    from tournament_entries v join tournament_entries w using (tournament_id)
    where v.user_id = ${bob} and w.user_id in (${ann}, ${bot})`;
  ok(await register(club, { tournamentId: id, userId: bob }));
  await table.seat();
  await table.remove(cyd, 'disqualified');
  await table.finish([ann], [bob], [bot]);
  await settleAll(club);
  expect(await s.board()).toEqual([
    [1, bob, 4],
    [2, ann, 3.25],
  ]);
});

test('an adjustment is made once, and logged with its reason', async () => {
  const s = await season();
  const [ann, key] = [await club.member('Ann'), randomUUID()];
  ok(await s.adjust(ann, -250, key));
  expect(await s.adjust(ann, -250, key)).toMatchObject({ refusal: 'already-done' });
  expect(await s.adjust(randomUUID(), 100)).toMatchObject({ refusal: 'no-such-member' });
  expect(await s.board()).toEqual([[1, ann, -2.5]]);
  expect(await lastAct()).toMatch(/^adjusted the points of Ann in .* by -2.50: Dealt all night$/);

  ok(await deleteSeason(club, s.by));
  expect(await s.adjust(ann, 100)).toMatchObject({ refusal: 'no-such-season' });
});

test('a member who closes their account leaves the leaderboard, and nobody’s points change', async () => {
  const s = await season();
  const [ann, bob] = await club.members(2);
  await s.play([ann, bob]);
  ok(await closeAccount(club, ann));
  expect(await s.board()).toEqual([[1, bob, 1]]);
  expect(await countPlayers(club.db.sql, s.id)).toBe(1);
});

test('pages and searches keep each player’s place, and the CSV runs no formula', async () => {
  const s = await season();
  const players = [
    await club.member('=SUM(A1)'),
    await club.member('Zoë, "Z"'),
    await club.member('@me'),
  ];
  await s.play(players);
  ok(await s.adjust(players[2], -300));
  const read = async (query) => readLeaderboard(club.db.sql, await s.read(), query);
  expect(await read({ cursor: 1, limit: 1 })).toMatchObject({ rows: [{ place: 2 }], next: 2 });
  expect(await read({ search: '@M' })).toMatchObject({ rows: [{ place: 3 }], next: null });

  const csv = await csvDownload('season', leaderboardRows(club.db.sql, await s.read())).text();
  expect(csv.split('\r\n').slice(1, -1)).toEqual([
    `1,"'=SUM(A1)",3.00,1,1,0,3.00,0.00,no`,
    '2,"Zoë, ""Z""",2.00,1,0,0,2.00,0.00,no',
    `3,"'@me",-2.00,1,0,0,1.00,-3.00,no`,
  ]);
});

test.each([
  [{ name: ' ' }, 'name', /name/],
  [{ firstDay: '2027-02-30' }, 'firstDay', /date of the first day/],
  [{ lastDay: '2026-12-31' }, 'lastDay', /before the first/],
  [{ knockoutPoints: 100_001 }, 'knockoutPoints', /at most 1000/],
  [{ finalId: randomUUID() }, 'ticketPlaces', /how many places/],
])('a season with %o is refused', async (input, field, problem) => {
  const terms = { name: 'Winter', firstDay: '2027-01-01', lastDay: '2027-03-31', ...input };
  expect(await createSeason(club, club.adminId, terms)).toMatchObject({
    problems: { [field]: expect.stringMatching(problem) },
  });
});
