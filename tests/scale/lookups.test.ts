import { describe, expect, test } from 'vitest';
import { seedHistory } from '../../bench/lookups/history';
import { measureReads } from '../../bench/lookups/reads';
import { useClub } from '../db/club';

describe('with years of history', () => {
  const club = useClub();

  test('the lobby, a statement and a look at hands read a few rows for each that they show', async () => {
    const history = await seedHistory(club.db, 2000, 10_000);
    const costs = await measureReads(club.db, club.sealer, history);
    // It grows with the member's own past, and not with the room's.
    delete costs.my_events;
    for (const [name, { found, rows_read }] of Object.entries(costs)) {
      expect(found > 0, name).toBe(!['my_seats', 'events_due'].includes(name));
      expect(rows_read, name).toBeLessThan(25 * (found + 1));
    }
  });
});
