import { expect, test } from 'vitest';
import { transact } from '../../club/command';
import { playOut } from '../../club/demo/play-out';
import { readBroadcast } from '../../db/broadcast/read';
import { inHours, useClub } from '../db/club';
import { settleAll } from '../db/dealer';

const club = useClub();

test('the broadcast of the last hand counts the winner among the players left', async () => {
  const id = await club.event({ streamable: true, startingStack: 200 });
  await club.fill(id, 2);
  await transact(club, (work) => playOut(work, id, 1, inHours(-24)));
  await settleAll(club);
  expect(await readBroadcast(club.db.sql, club.sealer, id, null)).toMatchObject({
    state: 'over',
    aired: { scene: { playersLeft: 1, entries: 2 }, leaders: [{ stack: 400 }] },
  });
});
