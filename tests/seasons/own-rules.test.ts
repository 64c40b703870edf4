import { expect, test } from 'vitest';
import { disqualifyAfterFinish, previewDisqualification } from '../../club/integrity/disqualify';
import { listAdminActs } from '../../club/log/read';
import { closeSeason } from '../../club/seasons/close';
import { setMultiplier } from '../../club/seasons/points';
import { ifStandingsAsShown, previewOf, UNCHANGED } from '../../club/seasons/preview';
import { createSeason, editSeason } from '../../club/seasons/save';
import { listHonours } from '../../db/seasons/champions';
import { listSeasonMarks } from '../../db/seasons/events';
import { readWholeLeaderboard } from '../../db/seasons/leaderboard';
import { readMovement, readRace } from '../../db/seasons/race';
import { ok } from '../db/club';
import { useLeague } from './league';

const { club, season } = useLeague();

const pointsTable = [
  { fromEntries: 2, points: [1000, 500], restPoints: 0 },
  { fromEntries: 4, points: [2000, 1200, 700], restPoints: 100 },
];

test('a table, attendance and a multiplier score through a tie and a disqualification', async () => {
  const s = await season({ formula: 'table', pointsTable, attendancePoints: 100, bestOf: 1 });
  const [ann, bob, cyd, dee] = await club.members(4);
  await s.play([dee, cyd, bob]);
  const tournamentId = await s.play([ann, bob, [cyd, dee]], { pointsMultiplier: 1.5 });
  expect(await s.board()).toEqual([
    [1, ann, 31.5],
    [2, bob, 19.5],
    [3, dee, 11],
    [4, cyd, 7.5],
  ]);

  const whose = { tournamentId, playerId: ann };
  const { shown } = ok(await previewDisqualification(club, club.adminId, whose));
  ok(await disqualifyAfterFinish(club, club.adminId, whose, { reason: 'Dumping', shown }));
  expect(await s.board()).toEqual([
    [1, bob, 31.5],
    [2, dee, 15.75],
    [3, cyd, 15.75],
  ]);
  expect(await s.edit({ pointsTable: [] })).toMatchObject({
    problems: { pointsTable: 'Give the points for each place.' },
  });
});

test('a multiplier is corrected in an open season, and a closed one keeps its own', async () => {
  const open = await season();
  const [ann, bob] = await club.members(2);
  const tournamentId = await open.play([ann, bob], { pointsMultiplier: 2 });
  const closed = ok(await createSeason(club, club.adminId, await open.read()));
  ok(await closeSeason(club, { ...open.by, seasonId: closed.id }));

  ok(await setMultiplier(club, club.adminId, { tournamentId, multiplier: 1.15 }));
  expect(await open.board()).toEqual([
    [1, ann, 2.3],
    [2, bob, 1.15],
  ]);
  expect((await listAdminActs(club.db.sql)).rows[0].text).toMatch(/multiplier to 1.15/);
  expect(await listSeasonMarks(club.db.sql, tournamentId)).toMatchObject([
    { multiplier: 1.15 },
    { multiplier: 2 },
  ]);
  expect(await listHonours(club.db.sql)).toMatchObject([
    { season: { id: closed.id }, podium: [{ playerId: ann, points: 400 }, { playerId: bob }] },
  ]);
});

test('a preview changes nothing, and a save on old figures is refused with the new', async () => {
  const s = await season();
  const [ann, bob] = await club.members(2);
  await s.play([ann, bob]);
  const edit = (work) => editSeason(work, s.by, { attendancePoints: 500 });
  const acts = (await listAdminActs(club.db.sql)).rows;
  const { preview } = ok(await previewOf(club, edit));
  expect(preview.seasons).toMatchObject([
    {
      changed: 2,
      rows: [{ before: { points: 200 }, after: { points: 700 } }, { after: { points: 600 } }],
    },
  ]);
  expect((await listAdminActs(club.db.sql)).rows).toEqual(acts);
  expect(await ifStandingsAsShown(club, UNCHANGED, edit)).toMatchObject({ preview });

  await s.play([ann, bob]);
  const stale = await ifStandingsAsShown(club, preview.shown, edit);
  expect(stale).toMatchObject({ refusal: 'standings-changed' });
  expect(stale.preview.seasons[0].rows[0].after.points).toBe(1400);
  expect(await s.board()).toEqual([
    [1, ann, 4],
    [2, bob, 2],
  ]);
  ok(await ifStandingsAsShown(club, stale.preview.shown, edit));
  expect(await s.board()).toEqual([
    [1, ann, 14],
    [2, bob, 12],
  ]);
  ok(
    await ifStandingsAsShown(club, UNCHANGED, (work) => editSeason(work, s.by, { name: 'Other' })),
  );
});

test('the race and the movement retell the leaderboard as it stood after each event', async () => {
  const s = await season({ bestOf: 2 });
  const ids = await club.members(5);
  const [ann, bob, cyd, dee, eve] = ids;
  const board = async () => readWholeLeaderboard(club.db.sql, await s.read());
  const history = [];
  for (const [month, order] of [
    [ann, bob, cyd, dee],
    [cyd, [ann, dee]],
    [dee, eve, bob, ann],
  ].entries()) {
    await s.play(order, {}, `0${month + 1}-01T20:00Z`);
    if (month === 2) ok(await s.adjust(cyd, -250));
    const movement = await readMovement(club.db.sql, await s.read(), ids);
    const places = history.at(-1)?.map((row) => [row.playerId, row.place]);
    expect(movement?.places).toEqual(places && Object.fromEntries(places));
    history.push(await board());
  }
  const { events, lines } = await readRace(club.db.sql, await s.read(), await board());
  expect(events.map(({ day }) => day.slice(5))).toEqual(['01-01', '02-01', '03-01']);
  expect(lines).toHaveLength(5);
  for (const { playerId, totals } of lines) {
    expect(totals).toEqual(
      history.map((rows) => rows.find((row) => row.playerId === playerId)?.points ?? 0),
    );
  }
});
