import { describe, expect, test } from 'vitest';
import { seedHistory } from '../../bench/lookups/history';
import { measureReads } from '../../bench/lookups/reads';
import { seedFigures } from '../../bench/lookups/study';
import { useClub } from '../db/club';

describe('with years of history', () => {
  const club = useClub();

  test('the lobby, a statement and a look at hands read a few rows for each that they show', async () => {
    const history = await seedHistory(club.db, 2000, 10_000);
    await seedFigures(club.db, club.sealer, history);
    const costs = await measureReads(club.db, club.sealer, history);
    // It grows with the member's own past, and not with the room's.
    delete costs.my_events;
    for (const [name, { found, rows_read, rows_scanned }] of Object.entries(costs)) {
      if (name.startsWith('my_game')) {
        // So may these: the regular has 100 events and 500 hands, of the room's 2,000 and 10,000.
        expect([rows_scanned, rows_read < 2000], name).toEqual([0, true]);
        expect(found > 0, name).toBe(name !== 'my_game_by_rare_cards');
        continue;
      }
      expect(found > 0, name).toBe(!['my_seats', 'events_due'].includes(name));
      expect(rows_read, name).toBeLessThan(25 * (found + 1));
    }
  });
});
