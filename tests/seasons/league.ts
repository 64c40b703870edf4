import { randomUUID } from 'node:crypto';
import { afterEach } from 'vitest';
import { register } from '../../club/entries/register';
import { adjustPoints } from '../../club/seasons/points';
import { createSeason, editSeason } from '../../club/seasons/save';
import { readWholeLeaderboard } from '../../db/seasons/leaderboard';
import { findSeason, type Season } from '../../db/seasons/season';
import type { EventInput } from '../../engine/event/settings';
import type { SeasonInput } from '../../engine/seasons/terms';
import { ok, useClub } from '../db/club';
import { dealer, settleAll } from '../db/dealer';

/** Each season gets a year of its own, so that the tests of one file can share a club. */
export function useLeague() {
  const club = useClub();
  let year = 2000;
  afterEach(() => club.expectSound());

  async function season(input: Partial<SeasonInput> = {}) {
    const own = ++year;
    const terms: SeasonInput = {
      ...{ name: `Season ${own}`, firstDay: `${own}-01-01`, lastDay: `${own}-12-31` },
      ...{ formula: 'linear', ...input },
    };
    const { id } = ok(await createSeason(club, club.adminId, terms));
    const by = { adminId: club.adminId, seasonId: id };
    const read = async () => (await findSeason(club.db.sql, id)) as Season;

    /** An event with these players registered, by default in the middle of the season. */
    async function event(
      userIds: string[],
      settings: Partial<EventInput> = {},
      at = '06-01T20:00Z',
    ) {
      const tournamentId = await club.event(settings);
      await club.db
        .sql`update tournaments set starts_at = ${`${own}-${at}`} where id = ${tournamentId}`;
      for (const userId of userIds) ok(await register(club, { tournamentId, userId }));
      return tournamentId;
    }

    return {
      id,
      by,
      read,
      event,
      /** Plays an event out. The best finisher comes first, and a list is a tie. */
      async play(order: (string | string[])[], settings?: Partial<EventInput>, at?: string) {
        const tournamentId = await event(order.flat(), settings, at);
        await dealer(club.db, tournamentId).seat();
        await dealer(club.db, tournamentId).finish(...order.map((one) => [one].flat()).reverse());
        await settleAll(club);
        return tournamentId;
      },
      edit: (changes: Partial<SeasonInput>) => editSeason(club, by, Object.assign(terms, changes)),
      adjust: (playerId: string, points: number, key = randomUUID()) =>
        adjustPoints(club, by, { id: key, playerId, points, reason: 'Dealt all night' }),
      /** Each line of the leaderboard as its place, player and points. */
      board: async () =>
        (await readWholeLeaderboard(club.db.sql, await read())).map((row) => [
          row.place,
          row.playerId,
          row.points / 100,
        ]),
    };
  }
  return { club, season };
}
