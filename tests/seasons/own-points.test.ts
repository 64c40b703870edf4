import { expect, test } from 'vitest';
import { loadPodium } from '../../app/tournaments/results/load-podium.server';
import { register } from '../../club/entries/register';
import { listOwnPoints } from '../../db/seasons/own-points';
import { findListing } from '../../db/tournaments/listing';
import { findNextLike } from '../../db/tournaments/next-like';
import { ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from './league';

const { club, season } = useLeague();

test('the points that a player is told on going out are those that the season stores', async () => {
  const s = await season({ attendancePoints: 100 });
  const [ann, bob, cyd, dee] = await club.members(4);
  const tournamentId = await s.event([ann, bob, cyd, dee], { pointsMultiplier: 2 });
  const table = dealer(club.db, tournamentId);
  const told = async () =>
    (await listOwnPoints(club.db.sql, { tournamentId, playerId: cyd }, 3)).map(
      ({ points }) => points,
    );
  const podium = async () => loadPodium(club.db.sql, await findListing(club.db.sql, tournamentId));
  await table.seat();
  await table.bust([cyd, dee], ann);
  await table.close();
  expect(await told()).toEqual([500]);
  expect(await podium()).toBeNull();

  await table.finish([bob], [ann]);
  await settleAll(club);
  expect(await told()).toEqual([500]);
  expect((await podium()).places.map(({ place, tied, points }) => [place, tied, points])).toEqual([
    [1, 1, 1000],
    [2, 1, 800],
    [3, 2, 500],
    [3, 2, 500],
  ]);
});

test('to play again is to enter the next event of the same name, or else any that is open', async () => {
  const [playerId] = await club.members(1);
  const tournamentId = await club.event({ name: 'Turbo' });
  const next = async () => (await findNextLike(club.db.sql, { tournamentId, playerId }))?.id;
  expect(await next()).toBeUndefined();
  const other = await club.event({ name: 'Deep' });
  const same = await club.event({ name: 'Turbo' });
  expect(await next()).toBe(same);
  ok(await register(club, { tournamentId: same, userId: playerId }));
  expect(await next()).toBe(other);
});
