import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { archiveHands } from '../../../cli/archives/archive';
import { unarchiveHands } from '../../../cli/archives/unarchive';
import { tallyNextHands } from '../../../club/integrity/tally-hands';
import { countSomeHands } from '../../../club/stats/count';
import { inHours } from '../../db/club';
import { tempFolder } from '../../support/temp-folder';
import type { useClubRoom } from '../club-room';

/**
 * Archives the room's one finished event, asks for its hands in every way, and brings them back.
 * The admin and Bo played in it, and its first hand has been reported. Bo also plays in another.
 */
export async function archiveAndLook(
  club: ReturnType<typeof useClubRoom>,
  { eventId, bo, director }: Record<'eventId' | 'bo' | 'director', string>,
) {
  const path = `/tournaments/${eventId}/hands`;
  const get = async (userId: string, url: string) =>
    (await club.device('desktop', userId)).request.get(url);
  const file = join(await tempFolder(), 'old.hands');
  const dealt = await club.db
    .sql`select id, number from private.hands where tournament_id = ${eventId}`;
  await vi.waitUntil(
    async () => {
      await countSomeHands(club);
      await tallyNextHands(club, expect.unreachable);
      return (await archiveHands(club.db, file, { before: inHours(1) })).archived.length > 0;
    },
    { timeout: 100_000 },
  );
  const kept = await club.db.sql`select id from private.hands`;
  const { id, number } = dealt.find((hand) => kept.every((each) => each.id !== hand.id));
  const { request } = await club.device('desktop', club.adminId);
  const [event, api] = [`/tournaments/${eventId}`, `/api/v1/tournaments/${eventId}`];
  const pair = `/admin/cases/pair?player=${bo}&player=${director}`;
  for (const [status, url, says = 'been archived'] of [
    [410, `${path}/${number}`],
    [410, `${path}.txt`],
    [410, `${event}/broadcast`],
    [410, `/admin/hands/${id}`],
    [410, '/my-game/hands.phhs'],
    [410, `${api}/hands`, 'hands_archived'],
    [410, `${api}/hands/${number}`, 'hands_archived'],
    [410, `${api}/my-stack`, 'hands_archived'],
    [410, `${api}/broadcast`, 'hands_archived'],
    [200, api, '"hands_archived":true'],
    [200, '/api/v1/me/hands', '"archived_events":1'],
    [200, path, 'The chart of your stack went with them'],
    [200, `${path}/1`, 'This hand was kept'],
    [200, `${event}/hand-log`],
    [200, `${event}/last-hand`, '"archived":true'],
    [200, `${event}/summary.txt`, 'Bo Diddley'],
    [200, '/my-game/hands?cards=AA'],
    [200, `/admin/hands?number=${number}`],
    [200, '/admin/backups', 'old.hands'],
  ] as const) {
    const answer = await request.get(url);
    expect([url, answer.status(), await answer.text()]).toEqual([
      url,
      status,
      expect.stringContaining(says),
    ]);
  }
  const pageFor = async (userId: string, url: string) => (await get(userId, url)).text();
  expect(await pageFor(club.adminId, '/my-game/hands')).not.toContain('PokerStars text');
  expect(await pageFor(bo, '/my-game/hands')).toContain('PokerStars text');
  expect(await pageFor(director, path)).toContain('No hands yet');
  await club.db.sql`update tournaments set streamable = true where id = ${eventId}`;
  expect(await pageFor(bo, event)).toMatch(
    /each hand has ended\.(<!-- -->| )+The hands of this event/,
  );
  expect(await (await request.get(pair)).text()).not.toContain('been archived');
  const shared = await get(director, pair.replace(director, club.adminId));
  expect(await shared.text()).toContain('been archived');
  const rest = await get(bo, '/my-game/hands.phhs');
  expect(rest.headers()['content-disposition']).toContain('My-hands-except-the-archived');
  expect(await rest.text()).not.toContain('Night');

  await unarchiveHands(club.db, file);
}
