import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seasonOperations } from '../../app/seasons/api/operations';
import { adjustPoints } from '../../club/seasons/points';
import { createSeason } from '../../club/seasons/save';
import { ok } from '../db/club';
import { useApi } from './api-room';

const api = useApi();

test('anybody reads a season, its events and its leaderboard, a page at a time', async () => {
  const { adminId } = api.club;
  const terms = { name: 'Always', firstDay: '2020-01-01', lastDay: '2999-12-31' };
  const { id } = ok(await createSeason(api.club, adminId, terms));
  const event = await api.club.event();
  const players = await api.club.members(2);
  for (const [index, playerId] of players.entries()) {
    const adjustment = { id: randomUUID(), playerId, points: 250 - index, reason: 'Carried over' };
    ok(await adjustPoints(api.club, { adminId, seasonId: id }, adjustment));
  }
  const get = async (path: string) => (await api.ask(`GET /seasons${path}`)).json;

  const season = await get(`/${id}`);
  expect(season).toMatchObject({
    status: 'running',
    formula: 'square_root',
    last_day: '2999-12-31',
  });
  expect(await get('')).toEqual({ seasons: [season], next_cursor: null });
  expect((await get(`/${id}/tournaments`)).tournaments).toMatchObject([{ id: event }]);

  const first = await get(`/${id}/standings?limit=1`);
  expect(first.standings).toMatchObject([
    { place: 1, player_id: players[0], points_hundredths: 250 },
  ]);
  expect(await get(`/${id}/standings?cursor=${first.next_cursor}`)).toMatchObject({
    standings: [{ place: 2, player_id: players[1] }],
    next_cursor: null,
  });
  expect(await get(`/${id}/standings/${players[1]}`)).toMatchObject({
    results: [],
    adjustments: [{ points_hundredths: 249, reason: 'Carried over' }],
  });
  for (const path of [event, `${id}/standings/${adminId}`]) {
    expect((await api.ask(`GET /seasons/${path}`)).status).toBe(404);
  }
  api.expectAnswered(seasonOperations);
});
