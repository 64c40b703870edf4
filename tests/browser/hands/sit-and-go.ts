import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { createStructure } from '../../../club/structures/save';
import { ok } from '../../db/club';
import type { useClubRoom } from '../club-room';

/** Its members never come to the table, and are blinded away. */
export async function sitAndGo(
  club: ReturnType<typeof useClubRoom>,
  name: string,
  members: string[],
  bots: number,
  startingStack: number,
) {
  const levels = [{ level: 1, small: 50, big: 100, ante: 10, duration: 60 }];
  const structureId = ok(await createStructure(club, club.adminId, { name, levels })).id;
  const clocks = { actionSeconds: 1, timeBankSeconds: 0, disconnectSeconds: 0 };
  const seatsPerTable = members.length + bots;
  const id = await club.event({
    name,
    type: 'SNG',
    structureId,
    seatsPerTable,
    startingStack,
    streamable: true,
    ...clocks,
  });
  for (const userId of members) ok(await register(club, { tournamentId: id, userId }));
  if (bots > 0) ok(await addBots(club, id, bots));
  return id;
}
