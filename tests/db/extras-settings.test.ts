import { expect, test } from 'vitest';
import { createTournament } from '../../club/tournaments/save';
import { findTournament } from '../../db/tournaments/details';
import { useClub } from './club';

const club = useClub();

const REBUYS = { rebuySeconds: 1800, maxRebuys: 3, rebuyCents: 800, rebuyChips: 5000 };
const STAKES = {
  ...REBUYS,
  ...{ rebuyThreshold: 2500, addOnCents: 550, addOnChips: 15_000, addOnSeconds: 150 },
  ...{ bountyCents: 450, progressiveBounty: true },
};

test.for([
  [{ bountyCents: 1001 }, 'bountyCents', 'at most 10'],
  [{ progressiveBounty: true }, 'bountyCents', 'split in two'],
  [{ ...REBUYS, rebuySeconds: 0 }, 'rebuySeconds', 'how long'],
  [{ ...REBUYS, maxRebuys: 0 }, 'maxRebuys', 'how many rebuys'],
  [{ ...REBUYS, rebuyChips: 0 }, 'rebuyChips', 'how many chips'],
  [{ rebuySeconds: 600 }, 'maxRebuys', 'needs rebuys or an add-on'],
  [{ ...REBUYS, addOnCents: 500 }, 'addOnChips', 'how many chips'],
  [{ ...REBUYS, addOnChips: 500 }, 'addOnSeconds', 'in a break'],
  [{ ...REBUYS, rebuyChips: 1e12 }, 'rebuyChips', 'safe to count'],
  [{ ...REBUYS, rebuyCents: 1e9 }, 'rebuyCents', 'safe to count'],
])('%j is refused', async ([settings, field, reason]) => {
  const { problems } = await createTournament(club, club.settings(settings));
  expect(problems).toEqual({ [field]: expect.stringContaining(reason) });
});

test('they are fixed once players have registered, and the bounty is kept out of the pool', async () => {
  const id = await club.event(STAKES);
  await club.fill(id, 2);
  const edit = (changes: object) => club.edit(id, changes);
  const { problems } = await edit({ progressiveBounty: false, rebuyCents: 900 });
  expect(Object.keys(problems)).toEqual(['progressiveBounty', 'rebuyCents']);
  expect(await edit({ name: 'Saturday' })).toEqual({ ok: true });
  expect((await findTournament(club.db.sql, id)).poolCents).toBe(1100);
  await club.expectSound();
});
