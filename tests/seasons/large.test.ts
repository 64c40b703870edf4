import { expect, test } from 'vitest';
import { closeSeason } from '../../club/seasons/close';
import { createSeason } from '../../club/seasons/save';
import { runChecks } from '../../db/audit/audit';
import { EVERYTHING } from '../../db/audit/scope';
import { SEASON_CHECKS } from '../../db/audit/seasons';
import { countPlayers, readLeaderboard } from '../../db/seasons/leaderboard';
import { findSeason } from '../../db/seasons/season';
import { ok, useClub } from '../db/club';

const PLAYERS = 3000;
const club = useClub();

test('thousands of players are scored in batches, paged and archived', async () => {
  const { db, adminId } = club;
  const events = [await club.event(), await club.event(), await club.event()];
  // Only what a season reads: player n finishes nth in every event.
  await db.sql`
    with player as (
      insert into profiles (id, display_name, name_key)
      select gen_random_uuid(), n, 'key ' || n from generate_series(1, ${PLAYERS}::integer) n
      returning id, display_name::integer as place)
    insert into tournament_entries (tournament_id, user_id, status, finish_position)
    select event, id, 'out', place from player, unnest(${events}::uuid[]) as event`;
  await db.sql`
    update tournaments set status = 'completed', registration_open = false, current_players = ${PLAYERS}`;

  const terms = { name: 'Open', firstDay: '2020-01-01', lastDay: '2999-12-31', bestOf: 2 };
  const { id } = ok(await createSeason(club, adminId, { ...terms, formula: 'linear' }));
  ok(await closeSeason(club, { adminId, seasonId: id }));
  expect(await countPlayers(db.sql, id)).toBe(PLAYERS);
  const season = await findSeason(db.sql, id);
  expect(await readLeaderboard(db.sql, season, { cursor: PLAYERS - 1 })).toMatchObject({
    rows: [{ name: String(PLAYERS), place: PLAYERS, played: 3, points: 200 }],
    next: null,
  });
  expect(await runChecks(db.sql, EVERYTHING, SEASON_CHECKS)).toEqual([]);
});
